// A grader must see a block's queries and writes as it sees any others.
import { Mentions } from '../../core/account';
import type { Context, Outcome } from '../execute/context';
import { runStatement } from '../execute/statements';
import { accountOf } from '../sql/account';
import type { SqlStatement } from '../sql/statement-syntax';

/** A loop that fills a table would bury the rest. */
const TURNS_KEPT = 10;
const STATEMENTS_KEPT = 1000;

const turns = new WeakMap<Mentions, Map<string, number>>();

/** `from` is where the statement begins, if `text` is the block's. */
export async function runInner(
  statement: SqlStatement,
  context: Context,
  text: string,
  from?: number,
): Promise<Outcome> {
  const { instance } = context;
  const outer = instance.mentions;
  if (
    !outer ||
    !['query', 'insert', 'update', 'delete', 'create-table'].includes(statement.kind) ||
    !isKept(outer, String(from ?? text))
  )
    return runStatement(statement, context, text);
  const own = (instance.mentions = new Mentions());
  try {
    const outcome = await runStatement(statement, context, text);
    const account = accountOf(text, statement, own, from);
    outer.inner.push({ text: account.normalForm, account, trace: outcome.trace });
    return outcome;
  } finally {
    instance.mentions = outer;
    for (const kind of ['calls', 'reads'] as const) own[kind].forEach((name) => outer[kind].add(name));
  }
}

function isKept(block: Mentions, place: string): boolean {
  const counts = turns.get(block) ?? new Map<string, number>();
  const turn = (counts.get(place) ?? 0) + 1;
  turns.set(block, counts.set(place, turn));
  return turn <= TURNS_KEPT && block.inner.length < STATEMENTS_KEPT;
}
