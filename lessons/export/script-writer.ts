// Writes a lesson's statements for a real database, and keeps account of what they leave in it.
import { tokenize } from '../../engine/greenplum/sql/tokens';
import { comment } from './comments';
import { outOfBounds, type Dialect, type LiveObject, type Parsed } from './dialect';
import { t } from './messages';
import { namesAnotherSchema, parse, targetsOf } from './names';
import { rename } from './rename';

const READS = /^(?:select|with|values|table|show|desc|prompt|\\|@)/;

export class ScriptWriter {
  private live: LiveObject[] = [];
  /** What a ROLLBACK would bring back. */
  private liveAtBegin: LiveObject[] = [];
  private readonly undos = new Set<string>();
  private inTransaction = false;
  /** The setup scripts that the database holds; undefined once a statement has changed anything since. */
  private state: string[] | undefined = [];

  /** `own` are the names, in lower case, that get the prefix. */
  constructor(
    private readonly dialect: Dialect,
    private readonly own: Set<string>,
  ) {}

  /** Brings the database to what these setup scripts make of an empty one, with as few statements as will do. */
  startFrom(setup: string[]): string[] {
    const reusable = this.state?.every((script, at) => script === setup[at]) ? this.state : undefined;
    const undone = reusable ? '' : this.cleanUp();
    const built = setup.slice(reusable?.length ?? 0).map((script) => this.write(script));
    this.state = setup;
    return [undone && `${comment(t('Undo what came before.'))}\n${undone}`, ...built];
  }

  cleanUp(): string {
    const { dialect } = this;
    const statements = this.inTransaction ? [dialect.rollback] : [];
    if (this.inTransaction && dialect.transactionalDdl) this.live = this.liveAtBegin;
    statements.push(...this.undos, ...this.live.toReversed().map((object) => dialect.drop(object)));
    [this.live, this.inTransaction, this.state] = [[], false, []];
    this.undos.clear();
    return statements.join('\n');
  }

  write(script: string): string {
    let [written, end] = ['', 0];
    for (const statement of this.dialect.split(script)) {
      const gap = script.slice(end, statement.start);
      written += (end === 0 ? '' : /\n\s*\n/.test(gap) ? '\n\n' : '\n') + remarksIn(gap);
      written += this.convert(this.dialect.terminated(statement), statement.text);
      end = statement.end;
    }
    return `${written}\n${remarksIn(script.slice(end))}`.trim();
  }

  private convert(terminated: string, original: string): string {
    const { engine } = this.dialect;
    const source = parse(terminated, engine);
    // An open quote or bracket would swallow the rest of the script, the cleaning up included.
    const objection = isUnfinished(source)
      ? t('it is unfinished')
      : (this.dialect.objection(source) ?? (namesAnotherSchema(source, this.own) ? outOfBounds() : undefined));
    if (objection) {
      const note = comment(
        `${t('Not run, because {reason}:', { reason: objection })}\n${rename(parse(original, engine), this.own).replace(/^/gm, '  ')}`,
      );
      return [note, this.dialect.standIn?.(source)].filter(Boolean).join('\n');
    }
    const statement = parse(rename(source, this.own), engine);
    const text = this.dialect.replacement(statement, this.live) ?? statement.text;
    this.account(statement);
    return text;
  }

  private account(statement: Parsed): void {
    const { dialect } = this;
    const { opening, text } = statement;
    const names = targetsOf(statement).map(({ kind, start, end, value }) =>
      kind === 'word' ? value : text.slice(start, end),
    );
    const reads = READS.test(opening) || (opening.startsWith('explain') && dialect.transactionalDdl);
    if (!reads || names.length > 0) this.state = undefined;
    const undo = dialect.undo(statement);
    if (undo) this.undos.add(undo);

    const wasOpen = this.inTransaction;
    this.inTransaction = dialect.inTransaction(statement, wasOpen);
    if (!wasOpen) this.liveAtBegin = this.live;
    if (wasOpen && !this.inTransaction && dialect.transactionalDdl && /^(?:rollback|abort)/.test(opening))
      this.live = this.liveAtBegin;

    const [name = '', newName] = names;
    const made =
      /^(?:explain .*)?create (?:\w+ ){0,3}?(table|view|sequence) /.exec(opening)?.[1] ??
      (/^(?:select|with) /.test(opening) && madeBySelect(statement));
    if (made && !this.live.some((object) => object.name === name))
      this.live = [...this.live, { kind: made as LiveObject['kind'], name }];
    if (opening.startsWith('drop ')) this.live = this.live.filter((object) => !names.includes(object.name));
    if (newName && / rename to /.test(opening))
      this.live = this.live.map((object) => (object.name === name ? { ...object, name: newName } : object));
  }
}

function madeBySelect({ tokens }: Parsed): 'table' | undefined {
  return tokens.some(({ value, kind }, at) => kind === 'word' && value === 'into' && tokens[at - 1]?.value !== 'insert')
    ? 'table'
    : undefined;
}

export function isUnfinished({ text, tokens, opening }: Parsed): boolean {
  if (/^(?:prompt|rem)/.test(opening)) return false;
  const count = (bracket: string): number =>
    tokens.filter(({ kind, value }) => kind === 'symbol' && value === bracket).length;
  return count('(') !== count(')') || tokenize(`${text}\n;`).at(-1)?.value !== ';';
}

/** The comments between two statements. */
function remarksIn(gap: string): string {
  const remarks = gap.replace(/^[\s;]+|[\s;]+$/g, '').replace(/^[ \t]*-- ?/gm, '');
  return remarks && `${comment(remarks)}\n`;
}
