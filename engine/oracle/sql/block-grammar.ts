import type { ParserMethod } from 'chevrotain';
import type { Expression } from './query-syntax';
import { StatementGrammar } from './statement-grammar';
import type { Block, Declaration, Step } from './statement-syntax';

const ENDS_STEPS = ['END', 'ELSIF', 'EXCEPTION', 'WHEN'] as const;
const OTHER_DECLARATIONS = ['CURSOR', 'TYPE', 'SUBTYPE', 'PROCEDURE', 'FUNCTION', 'PRAGMA'];
const OTHER_STEPS = ['FORALL', 'OPEN', 'FETCH', 'CLOSE', 'GOTO', 'CONTINUE', 'RETURN', 'CASE', 'MERGE', 'LOCK'];

/** Anonymous PL/SQL blocks. */
export abstract class BlockGrammar extends StatementGrammar {
  protected readonly block: ParserMethod<[], Block> = this.RULE('block', (): Block => {
    this.ACTION(() => (this.inBlock = true));
    const declarations: Declaration[] = [];
    this.when('DECLARE', () =>
      this.MANY({ GATE: () => !this.sees('BEGIN'), DEF: () => declarations.push(this.declaration()) }),
    );
    this.take('BEGIN');
    const body = this.SUBRULE(this.steps);
    const handlers = this.when('EXCEPTION', () =>
      this.each('WHEN', () => {
        const exceptions = [this.name(), ...this.each('OR', () => this.name())];
        this.take('THEN');
        return { exceptions, body: this.SUBRULE(this.steps) };
      }),
    );
    this.take('END');
    return { kind: 'block', declarations, body, handlers: handlers ?? [] };
  });

  private declaration(): Declaration {
    const name = this.name();
    if (OTHER_DECLARATIONS.includes(name.text)) this.refuse(`A PL/SQL ${name.text} declaration`, name.at);
    this.acceptWord('CONSTANT');
    const type = this.choose<Declaration['type']>(902, [
      {
        GATE: () => this.sees('.', 2) || this.sees('%', 2),
        ALT: () => {
          const column = this.SUBRULE(this.reference);
          this.take('%');
          return this.acceptWord('TYPE') ? column : this.refuse('%ROWTYPE', column.at);
        },
      },
      { ALT: () => this.SUBRULE(this.dataType) },
    ]);
    const value = this.acceptWord(':=', 'DEFAULT') && this.SUBRULE(this.value);
    this.take(';');
    return { name, type, value };
  }

  private readonly steps: ParserMethod<[], Step[]> = this.RULE('steps', () => {
    const steps: Step[] = [];
    this.AT_LEAST_ONE({
      GATE: () => !ENDS_STEPS.some((word) => this.sees(word)),
      DEF: () => {
        steps.push(this.SUBRULE(this.step));
        this.take(';', 933);
      },
    });
    return steps;
  });

  private readonly step: ParserMethod<[], Step> = this.RULE('step', () => {
    const at = this.here;
    const other = this.acceptWord(...OTHER_STEPS);
    if (other) this.refuse(`The PL/SQL statement ${other}`, at);
    const condition = (): Expression => this.SUBRULE(this.condition);
    return this.choose<Step>(900, [
      { ALT: () => ({ ...this.SUBRULE(this.block), at }) },
      { ALT: () => ({ kind: 'sql', at, statement: this.SUBRULE(this.manipulation) }) },
      { ALT: () => ({ kind: 'sql', at, statement: this.SUBRULE(this.transactionControl) }) },
      { ALT: () => ({ kind: 'while', at, body: this.loop() }) },
      this.on('NULL', () => ({ kind: 'null', at })),
      this.on('RAISE', () => ({ kind: 'raise', at })),
      this.on('FOR', () => this.forLoop(at)),
      this.on('WHILE', () => ({ kind: 'while', at, condition: condition(), body: this.loop() })),
      this.on('EXIT', () => ({ kind: 'exit', at, condition: this.when('WHEN', condition) })),
      this.on('IF', () => {
        const branch = (): { condition: Expression; body: Step[] } => ({
          condition: condition(),
          body: this.take('THEN') && this.SUBRULE(this.steps),
        });
        const branches = [branch(), ...this.each('ELSIF', branch)];
        const otherwise = this.when('ELSE', () => this.SUBRULE(this.steps));
        this.take('END');
        this.take('IF');
        return { kind: 'if', at, branches: otherwise ? [...branches, { body: otherwise }] : branches };
      }),
      this.on('EXECUTE', () => {
        this.take('IMMEDIATE');
        const [text, into] = [this.SUBRULE(this.value), this.into()];
        const using = this.when('USING', () => this.list(() => this.SUBRULE(this.value)));
        return { kind: 'execute-immediate', at, text, into, using: using ?? [] };
      }),
      {
        GATE: () => this.sees(':=', 2),
        ALT: () => ({
          kind: 'assign',
          at,
          target: this.SUBRULE(this.reference),
          value: this.take(':=') && this.SUBRULE(this.value),
        }),
      },
      { ALT: () => ({ kind: 'procedure', at, call: this.call() }) },
    ]);
  });

  private forLoop(at: number): Step {
    const variable = this.name();
    this.take('IN');
    const reverse = this.accept('REVERSE');
    const low = this.SUBRULE(this.value);
    const high = this.when('..', () => this.SUBRULE(this.value));
    const body = this.loop();
    if (high) return { kind: 'for', at, variable, reverse, low, high, body };
    return low.kind === 'subquery'
      ? { kind: 'for-query', at, variable, query: low.query, body }
      : this.fail(905, low.at);
  }

  private loop(): Step[] {
    this.take('LOOP');
    const body = this.SUBRULE(this.steps);
    this.take('END');
    this.take('LOOP');
    return body;
  }
}
