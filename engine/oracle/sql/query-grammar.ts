import type { ParserMethod } from 'chevrotain';
import { ora } from '../errors';
import { ExpressionGrammar } from './expression-grammar';
import type {
  Call,
  JoinSource,
  Name,
  Query,
  QueryBody,
  Reference,
  Select,
  SelectItem,
  SetOperation,
  Source,
  TableSource,
} from './query-syntax';
import type { Change, Insert } from './statement-syntax';

const JOIN_WORDS = ['JOIN', 'INNER', 'LEFT', 'RIGHT', 'FULL', 'CROSS', 'NATURAL', 'USING'] as const;

/** SELECT, INSERT, UPDATE and DELETE. */
export abstract class QueryGrammar extends ExpressionGrammar {
  protected readonly query: ParserMethod<[], Query> = this.RULE('query', (): Query => {
    const at = this.here;
    const named = this.when('WITH', () =>
      this.list(() => {
        const name = this.name(903);
        const columns = this.OPTION(() => this.names());
        this.take('AS');
        return { name, columns, query: this.bracketed(() => this.SUBRULE(this.query)) };
      }),
    );
    let body = this.SUBRULE(this.queryTerm);
    this.MANY(() => {
      const operator = this.choose<SetOperation['operator']>(933, [
        this.on('UNION', () => (this.accept('ALL') ? 'UNION ALL' : 'UNION')),
        this.on('INTERSECT', () => 'INTERSECT'),
        this.on('MINUS', () => 'MINUS'),
      ]);
      body = { kind: 'set', at, operator, left: body, right: this.SUBRULE(this.queryTerm) };
    });
    const orderBy = this.orderBy();
    this.when('FOR', ({ startOffset }) => this.refuse('SELECT ... FOR UPDATE', startOffset));
    return { kind: 'query', at, with: named ?? [], body, orderBy };
  });

  private readonly queryTerm: ParserMethod<[], QueryBody> = this.RULE('queryTerm', () =>
    this.choose<QueryBody>(928, [
      { ALT: () => this.select() },
      this.on('(', () => this.closed(this.SUBRULE(this.query))),
    ]),
  );

  private select(): Select {
    const keyword = this.take('SELECT');
    const distinct = (this.acceptWord('DISTINCT', 'UNIQUE', 'ALL') ?? 'ALL') !== 'ALL';
    const items = this.list(() => this.SUBRULE(this.selectItem));
    const into = this.into();
    this.take('FROM', 923);
    const from = this.list(() => this.SUBRULE(this.joinedSource));
    const where = this.when('WHERE', () => this.SUBRULE(this.condition));
    const connectBy = this.when('CONNECT', () => {
      this.take('BY', 924);
      return this.SUBRULE(this.condition);
    });
    const early = this.when('HAVING', () => this.SUBRULE(this.condition));
    const groupBy = this.when('GROUP', () => {
      this.take('BY', 924);
      return this.list(() => this.SUBRULE(this.value));
    });
    const having = this.when('HAVING', () => this.SUBRULE(this.condition)) ?? early;
    const hints = this.hintsOf(keyword);
    return {
      kind: 'select',
      at: keyword.startOffset,
      hints,
      distinct,
      items,
      into,
      from,
      where,
      connectBy,
      groupBy,
      having,
    };
  }

  protected into(): Reference[] | undefined {
    return this.when('INTO', ({ startOffset }) => {
      if (!this.inBlock) this.fail(905, startOffset);
      return this.list(() => this.SUBRULE(this.reference));
    });
  }

  private readonly selectItem: ParserMethod<[], SelectItem> = this.RULE('selectItem', () => {
    const at = this.here;
    return this.choose<SelectItem>(936, [
      this.on('*', () => ({ kind: 'star', at })),
      this.on(
        'identifier',
        (token) => {
          this.take('.');
          this.take('*');
          return { kind: 'star', at, qualifier: this.nameOf(token).text };
        },
        () => this.sees('.', 2) && this.sees('*', 3),
      ),
      {
        ALT: () => {
          const value = this.SUBRULE(this.value);
          const heading = this.ACTION(() => this.textFrom(at).replace(/\s+/g, '').toUpperCase());
          const declared = this.when('AS', () => this.name(923));
          const alias = this.OPTION({ GATE: () => !declared, DEF: () => this.name() });
          return { kind: 'value', at, value, alias: declared ?? alias, heading };
        },
      },
    ]);
  });

  private readonly joinedSource: ParserMethod<[], Source> = this.RULE('joinedSource', () => {
    let left = this.SUBRULE(this.singleSource);
    this.MANY(() => {
      const at = this.here;
      const natural = this.accept('NATURAL');
      const cross = this.accept('CROSS');
      this.accept('INNER');
      const side = this.OPTION(() => {
        const type = this.choose<JoinSource['type']>(905, [
          this.on('LEFT', () => 'left'),
          this.on('RIGHT', () => 'right'),
          this.on('FULL', () => 'full'),
        ]);
        this.accept('OUTER');
        return type;
      });
      this.take('JOIN');
      const right = this.SUBRULE(this.singleSource);
      const on = this.when('ON', () => this.SUBRULE(this.condition));
      const using = this.when('USING', () => this.names());
      if (!(natural || cross || on || using)) this.fail(905);
      left = { kind: 'join', at, type: side ?? 'inner', left, right, on, using: natural ? 'natural' : using };
    });
    return left;
  });

  private readonly singleSource: ParserMethod<[], Source> = this.RULE('singleSource', () =>
    this.choose<Source>(903, [
      this.on('TABLE', () => ({ kind: 'function', call: this.bracketed(() => this.call()), alias: this.alias() })),
      this.on(
        '(',
        () => ({ kind: 'view', query: this.closed(this.SUBRULE(this.query)), alias: this.alias() }),
        () => this.opensQuery(),
      ),
      this.on('(', () => this.closed(this.SUBRULE(this.joinedSource))),
      { ALT: () => this.table() },
    ]),
  );

  /** A call of a procedure or function, whose brackets are optional when it has no arguments. */
  protected call(): Call {
    const called = this.SUBRULE(this.referenceOrCall);
    return this.ACTION(() =>
      called.kind === 'call' ? called : { kind: 'call', at: called.at, name: called.parts.join('.'), args: [] },
    );
  }

  private table(): TableSource {
    return { kind: 'table', name: this.objectName(), alias: this.alias() };
  }

  private alias(): string | undefined {
    return this.OPTION9({ GATE: () => !JOIN_WORDS.some((word) => this.sees(word)), DEF: () => this.name().text });
  }

  private target(): TableSource {
    this.when('(', ({ startOffset }) => this.refuse('DML on a subquery', startOffset));
    return this.table();
  }

  /** A column of an INSERT's list, which may have its table in front. */
  private targetColumn(target: TableSource): Name {
    const { owner, text, at } = this.objectName(904);
    this.ACTION(() => {
      if (owner && owner !== (target.alias ?? target.name.text)) throw ora(904, at, `"${owner}"."${text}"`);
    });
    return { text, at };
  }

  protected readonly insert: ParserMethod<[], Insert> = this.RULE('insert', (): Insert => {
    const hints = this.hintsOf(this.take('INSERT'));
    if (this.acceptWord('ALL', 'FIRST', 'WHEN')) this.refuse('A multi-table INSERT', 0);
    this.take('INTO', 925);
    const target = this.target();
    const columns = this.OPTION({
      GATE: () => !this.opensQuery(),
      DEF: () => this.bracketed(() => this.list(() => this.targetColumn(target)), 917),
    });
    const source = this.choose<Insert['source']>(926, [
      this.on('VALUES', ({ startOffset: at }) => {
        const values = this.bracketed(() => this.list(() => this.SUBRULE(this.valueOrDefault)), 917);
        return { kind: 'values', at, values };
      }),
      { ALT: () => this.SUBRULE(this.query) },
    ]);
    return { kind: 'insert', hints, target, columns, source };
  });

  private readonly valueOrDefault = this.RULE('valueOrDefault', () =>
    this.choose(936, [this.on('DEFAULT', () => undefined), { ALT: () => this.SUBRULE(this.value) }]),
  );

  protected readonly update: ParserMethod<[], Change> = this.RULE('update', (): Change => {
    const hints = this.hintsOf(this.take('UPDATE'));
    const target = this.target();
    this.take('SET', 971);
    const assignments = this.list(() => {
      this.when('(', ({ startOffset }) => this.refuse('SET (column, ...) = (subquery)', startOffset));
      const column = this.SUBRULE(this.reference);
      this.take('=', 927);
      return { column, value: this.SUBRULE(this.valueOrDefault) };
    });
    return {
      kind: 'update',
      hints,
      target,
      assignments,
      where: this.when('WHERE', () => this.SUBRULE(this.condition)),
    };
  });

  protected readonly delete: ParserMethod<[], Change> = this.RULE('delete', (): Change => {
    const hints = this.hintsOf(this.take('DELETE'));
    this.accept('FROM');
    const target = this.target();
    return {
      kind: 'delete',
      hints,
      target,
      assignments: [],
      where: this.when('WHERE', () => this.SUBRULE(this.condition)),
    };
  });
}
