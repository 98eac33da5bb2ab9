// A task says what an answer may change. Any other change fails it.
import type { Change } from '../../engine/trace/changes';
import { listed } from '../../engine/trace/wording/lists';
import type { Allowance } from '../format/schema';
import { failed, type Check } from './answer';
import { stateText } from './change-state';
import { t } from './messages';

const SHOWN = 8;

const DEEDS: Record<keyof Allowance, (objects: string) => string> = {
  data: (objects) => t('changes the data of {objects}', { objects }),
  definition: (objects) => t('changes the definition of {objects}', { objects }),
  options: (objects) => t('changes the options of {objects}', { objects }),
  policy: (objects) => t('changes the policy of {objects}', { objects }),
  segment: (objects) => t('changes the segment of {objects}', { objects }),
  statistics: (objects) => t('changes the statistics of {objects}', { objects }),
  setting: (objects) => t('changes the value of {objects}', { objects }),
  created: (objects) => t('leaves {objects} behind', { objects }),
  dropped: (objects) => t('drops {objects}', { objects }),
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
  if (!changes) return failed(text, t('It ends in a failed transaction, which hides what it changed.'));
  const shown = forbidden(allowance, changes).slice(0, SHOWN);
  if (shown.length === 0) return { holds: true, text, evidence: [] };
  const deeds = Object.entries(DEEDS).flatMap(([kind, deed]) => {
    const objects = shown.filter((change) => change.kind === kind).map(({ object }) => object);
    return objects.length > 0 ? deed(listed(objects)) : [];
  });
  return {
    holds: false,
    text,
    detail: t('It {deeds}.', { deeds: listed(deeds) }),
    evidence: [
      {
        caption: t('Changes that the task does not allow'),
        columns: [t('object'), t('change'), t('before'), t('after')],
        rows: shown.map(rowOf),
      },
    ],
  };
}

function rowOf({ object, kind, before, after }: Change): string[] {
  const worded = (state?: string): string =>
    state === undefined ? t('none') : kind === 'setting' ? state : stateText(state);
  const left = after === before ? t('{state}, with other values', { state: worded(after) }) : worded(after);
  return [object, t('changeKind', { kind }), worded(before), left];
}
