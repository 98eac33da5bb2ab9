// All that a script can change, laid out so that two moments can be compared.
import type { Change, ChangeKind } from '../trace/changes';

export interface Reading {
  /** For a person. */
  shown: string;
  /** What is compared, if `shown` does not say it all. */
  exact?: string;
}

export interface Holding {
  name: string;
  /** `table`, `view`, `function`. */
  type: string;
  /** Differs when the object has been dropped and made again. */
  identity: string;
  aspects: Partial<Record<Exclude<ChangeKind, 'created' | 'dropped' | 'replaced' | 'setting'>, Reading>>;
}

export interface Inventory {
  objects: Holding[];
  settings: Record<string, string>;
}

const keyOf = ({ type, name }: Holding): string => `${type} ${name}`;

/** Objects are matched by name: one that is rebuilt under its old name is `replaced`, and differs only where it does. */
export function changesBetween(from: Inventory, to: Inventory): Change[] {
  const left = new Map(from.objects.map((holding) => [keyOf(holding), holding]));
  const changes = to.objects.flatMap((holding): Change[] => {
    const old = left.get(keyOf(holding));
    left.delete(keyOf(holding));
    return old ? alterations(old, holding) : [{ kind: 'created', object: holding.name, after: holding.type }];
  });
  for (const { name, type } of left.values()) changes.push({ kind: 'dropped', object: name, before: type });
  for (const name of new Set([...Object.keys(from.settings), ...Object.keys(to.settings)])) {
    const [before, after] = [from.settings[name], to.settings[name]];
    if (before !== after) changes.push({ kind: 'setting', object: name, before, after });
  }
  return changes;
}

function alterations(old: Holding, { name: object, type, identity, aspects }: Holding): Change[] {
  const changes: Change[] = identity === old.identity ? [] : [{ kind: 'replaced', object, before: type, after: type }];
  for (const kind of Object.keys({ ...old.aspects, ...aspects }) as (keyof Holding['aspects'])[]) {
    const [before, after] = [old.aspects[kind], aspects[kind]];
    // A new table starts its count of ANALYZEs again.
    if (kind === 'analyzed' && !after) continue;
    if ((before?.exact ?? before?.shown) !== (after?.exact ?? after?.shown))
      changes.push({ kind, object, before: before?.shown, after: after?.shown });
  }
  return changes;
}

/** SQL for one value that names a multiset of rows. */
export function rowsDigestSql(row: string): string {
  return `coalesce(pg_catalog.sum(pg_catalog.hashtextextended(${row}::text, 0)), 0)`;
}
