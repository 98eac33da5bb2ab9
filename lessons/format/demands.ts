// A task lists all that its answer is judged by: the author's conditions, and what the lab itself demands.
import type { EngineName } from '../../engine/trace/trace';
import { listed } from '../../engine/trace/wording/lists';
import type { Labelled } from './model';
import type { Allowance, Case, Task } from './schema';
import { t } from './task-messages';

/** No author's id has a colon. */
export const DEMAND = {
  rows: 'lab:rows',
  changes: 'lab:changes',
  telling: 'lab:telling',
  fits: 'lab:fits',
  par: 'lab:par',
} as const;

interface Setting {
  engine: EngineName;
  hasUnseen: boolean;
}

type Wording = [all: string, some: (names: string) => string];
type OwnWords = Partial<Record<keyof Allowance, string>>;

const allowed = (): Record<keyof Allowance, Wording> => ({
  data: [t('data'), (names) => t('the data of {names}', { names })],
  definition: [t('definitions'), (names) => t('the definition of {names}', { names })],
  options: [t('table options'), (names) => t('the options of {names}', { names })],
  policy: [t('distribution policies'), (names) => t('the policy of {names}', { names })],
  segment: [t('segments'), (names) => t('the segment of {names}', { names })],
  statistics: [t('statistics'), (names) => t('the statistics of {names}', { names })],
  setting: [t('settings'), (names) => t('the value of {names}', { names })],
  created: [t('what it creates'), (names) => t('creating {names}', { names })],
  dropped: [t('what it drops'), (names) => t('dropping {names}', { names })],
});

/** What a learner would do with each in a case. */
const cures = (): Record<EngineName, OwnWords> => ({
  greenplum: { definition: t('indexes, column types'), options: t('partitions, storage') },
  oracle: { definition: t('indexes'), segment: t('how rows are stored') },
});

function allowedThings(allowance: Allowance, words: OwnWords = {}): string[] {
  return Object.entries(allowed()).flatMap(([kind, [all, some]]) => {
    const names = allowance[kind as keyof Allowance] ?? [];
    return names === 'any'
      ? (words[kind as keyof Allowance] ?? all)
      : names.length > 0
        ? some(listed(names.map((name) => `\`${name}\``)))
        : [];
  });
}

function allowanceText(allowance: Allowance): string {
  const parts = allowedThings(allowance);
  return parts.length > 0
    ? t('Your script changes nothing, apart from {things}.', { things: listed(parts) })
    : t('Your script changes nothing.');
}

type Demands = Partial<Record<keyof typeof DEMAND, string>>;

function caseDemands({ query, afterwards, mayChange }: Case, engine: EngineName): Demands {
  const own = query ? [afterwards ? t('the query in the editor') : t('the query')] : [];
  const things = [...own, ...allowedThings(mayChange, cures()[engine])];
  return {
    rows: t('The rows stay the same, also after new data has arrived.'),
    changes: things.length > 0 ? t('You change only {things}.', { things: listed(things) }) : t('You change nothing.'),
    par: t('The work is at par: about as little as the lab’s own answer does, or less.'),
  };
}

/** The lab's own wording of each demand that the task has. */
function demandsOf(task: Task, { engine, hasUnseen }: Setting): Demands {
  if (task.type === 'verdict') return { telling: t('Your script prints something else with the bug than without it.') };
  if (task.form === 'case') return caseDemands(task, engine);
  const query = engine === 'greenplum' && !task.forcing ? 'unhinted' : 'query';
  const subject = task.form === 'query' ? query : task.afterwards ? 'afterwards' : 'script';
  return {
    ...(task.compare !== 'none' && {
      rows: t('rows', { subject, compare: task.compare, data: hasUnseen ? 'unseen' : 'seen' }),
    }),
    ...(task.form === 'script' && task.mayChange && { changes: allowanceText(task.mayChange) }),
    ...(task.causes && { fits: t('Your script does no more than the cause that you name calls for.') }),
  };
}

/** An author words one of the lab's demands under its plain id, as in "- changes: ...". */
export function withDemands(written: Labelled[], task: Task, setting: Setting): Labelled[] {
  const demands = demandsOf(task, setting);
  const own = written.filter(({ id }) => Object.hasOwn(task.conditions, id) || !Object.hasOwn(demands, id));
  const demand = (name: keyof typeof DEMAND): Labelled[] => {
    const text = written.find((item) => item.id === name && !own.includes(item))?.text ?? demands[name];
    return text ? [{ id: DEMAND[name], text }] : [];
  };
  return [...demand('rows'), ...own, ...demand('fits'), ...demand('changes'), ...demand('par'), ...demand('telling')];
}

export function isDemand({ id }: Labelled): boolean {
  return Object.values<string>(DEMAND).includes(id);
}
