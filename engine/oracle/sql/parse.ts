import type { IRecognitionException, IToken } from 'chevrotain';
import { notSupported } from '../../core/errors';
import { CompileError, ora, type ErrorNumber } from '../errors';
import { BlockGrammar } from './block-grammar';
import type { SqlStatement } from './statement-syntax';
import { tokenize } from './tokens';

/** Where the parser stops at one of these words, the statement is likely valid Oracle that the lab lacks. */
const UNSUPPORTED: Record<string, string> = {
  PRIOR: 'A hierarchical query (CONNECT BY PRIOR)',
  START: 'A hierarchical query (START WITH)',
  NOCYCLE: 'A hierarchical query (NOCYCLE)',
  SIBLINGS: 'A hierarchical query (ORDER SIBLINGS BY)',
  CONNECT_BY_ROOT: 'A hierarchical query (CONNECT_BY_ROOT)',
  PARTITION: 'Partitioning',
  SETS: 'GROUPING SETS',
  IGNORE: 'IGNORE NULLS',
  RETURNING: 'RETURNING',
  LOG: 'LOG ERRORS',
  BULK: 'BULK COLLECT',
  OF: 'A flashback query',
  LOCK: 'LOCK TABLE',
  LOB: 'A LOB storage clause',
  GENERATED: 'A virtual column',
  DISABLE: 'Disabling a constraint or trigger',
  ENABLE: 'Enabling a constraint or trigger',
  READ: 'A read-only table',
  RAISE: 'Raising a named exception',
  ...Object.fromEntries(
    `MERGE PIVOT UNPIVOT MODEL SAMPLE KEEP INTERVAL TIMESTAMP VERSIONS FLASHBACK AUDIT NOAUDIT COMMENT COMPRESS CLUSTER
     CACHE DEFERRABLE NOVALIDATE VALIDATE ROWDEPENDENCIES UNUSED MULTISET`
      .split(/\s+/)
      .map((word) => [word, word]),
  ),
};

class Parser extends BlockGrammar {
  private readonly statement = this.RULE('statement', () =>
    this.choose<SqlStatement>(900, [
      {
        ALT: () => {
          const block = this.SUBRULE(this.block);
          this.take(';');
          return block;
        },
      },
      { ALT: () => this.SUBRULE(this.sqlStatement) },
    ]),
  );

  constructor() {
    super();
    this.performSelfAnalysis();
  }

  parse(text: string): SqlStatement {
    const tokens = tokenize(text);
    [this.source, this.inBlock, this.input] = [text, false, tokens];
    const statement = this.statement();
    const [failure] = this.errors;
    if (failure) throw this.diagnose(failure, tokens);
    return statement;
  }

  private diagnose({ token, message }: IRecognitionException, tokens: IToken[]): Error {
    const index = token.image ? tokens.indexOf(token) : tokens.length;
    const at = token.image ? token.startOffset : Math.max(0, this.source.trimEnd().length - 1);
    // The word may have passed for an alias or a column, so that the parser stopped just after it.
    for (const suspect of [tokens[index], tokens[index - 1], token.image === 'OF' ? undefined : tokens[index + 1]]) {
      const feature = UNSUPPORTED[suspect?.image.toUpperCase() ?? ''];
      const named = message === '904' || message === '903';
      if (feature && !named && (suspect !== tokens[index + 1] || feature === UNSUPPORTED.OF)) {
        return notSupported(feature, suspect?.startOffset);
      }
    }
    if (this.inBlock)
      return new CompileError(`PLS-00103: Encountered the symbol "${token.image.toUpperCase() || 'end-of-file'}"`, at);
    return ora(token.image === ';' ? 911 : (Number(message) as ErrorNumber), at);
  }
}

let parser: Parser | undefined;

/** Parses one SQL statement, without its semicolon, or one PL/SQL block. */
export function parse(text: string): SqlStatement {
  parser ??= new Parser();
  return parser.parse(text);
}
