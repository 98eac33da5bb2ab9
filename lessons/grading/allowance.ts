// A task says what an answer may change. Any other change fails it.
import type { Change } from '../../engine/trace/changes';
import { listed } from '../../engine/trace/wording/lists';
import type { Allowance } from '../format/schema';
import { failed, type Check } from './answer';

const SHOWN = 8;

const DEEDS: Record<keyof Allowance, (objects: string) => string> = {
  data: (objects) => `changes the data of ${objects}`,
  definition: (objects) => `changes the definition of ${objects}`,
  options: (objects) => `changes the options of ${objects}`,
  policy: (objects) => `changes the policy of ${objects}`,
  segment: (objects) => `changes the segment of ${objects}`,
  statistics: (objects) => `changes the statistics of ${objects}`,
  setting: (objects) => `changes the value of ${objects}`,
  created: (objects) => `leaves ${objects} behind`,
  dropped: (objects) => `drops ${objects}`,
};

export function allows(allowance: Allowance, kind: keyof Allowance, object: string): boolean {
  const names = allowance[kind] ?? [];
  if (names === 'any' || names.some((name) => name.toLowerCase() === object.toLowerCase())) return true;
  // Rows need blocks.
  return kind === 'segment' && allows(allowance, 'data', object);
}

/** Rebuilding a table, or analyzing it to the same figures, leaves nothing different. */
function forbidden(allowance: Allowance, changes: Change[]): Change[] {
  return changes.filter(
    ({ kind, object }) => kind !== 'replaced' && kind !== 'analyzed' && !allows(allowance, kind, object),
  );
}

export function checkChanges(text: string, allowance: Allowance, changes: Change[] | undefined): Check {
  if (!changes) return failed(text, 'It ends in a failed transaction, which hides what it changed.');
  const shown = forbidden(allowance, changes).slice(0, SHOWN);
  if (shown.length === 0) return { holds: true, text, evidence: [] };
  const deeds = Object.entries(DEEDS).flatMap(([kind, deed]) => {
    const objects = shown.filter((change) => change.kind === kind).map(({ object }) => object);
    return objects.length > 0 ? deed(listed(objects)) : [];
  });
  return {
    holds: false,
    text,
    detail: `It ${listed(deeds)}.`,
    evidence: [
      {
        caption: 'Changes that the task does not allow',
        columns: ['object', 'change', 'before', 'after'],
        rows: shown.map(({ object, kind, before = 'none', after = 'none' }) => [
          ...[object, kind, before],
          after === before ? `${after}, with other values` : after,
        ]),
      },
    ],
  };
}
