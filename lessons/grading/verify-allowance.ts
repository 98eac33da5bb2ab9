// A name that is mistyped in `mayChange` would fail the answers that it was meant to allow.
import type { Allowance } from '../format/schema';
import { LessonFault, type Trial } from './trial';
import { t } from './verify-messages';

const FOREIGN_KIND = { greenplum: 'segment', oracle: 'policy' } as const;

export async function verifyAllowance(trial: Trial, allowance: Allowance): Promise<LessonFault[]> {
  const { engine } = trial.lesson;
  const { objects = [], settings = {} } =
    (await trial.runner.use(trial.start, {}, (workspace) => workspace.inventory({}))) ?? {};
  return Object.entries(allowance).flatMap(([kind, names = []]) => {
    const fault = (cause: string): LessonFault => new LessonFault(['question', 'mayChange', kind], cause);
    if (kind === FOREIGN_KIND[engine]) return [fault(t('no {kind} can change in this engine', { kind }))];
    // Greenplum's inventory has most settings only once they are set.
    if (names === 'any' || kind === 'created' || (kind === 'setting' && engine === 'greenplum')) return [];
    const known = (kind === 'setting' ? Object.keys(settings) : objects.map(({ name }) => name)).map((name) =>
      name.toLowerCase(),
    );
    return names
      .filter((name) => !known.includes(name.toLowerCase()))
      .map((name) => fault(t('mayChange names "{name}", which the step does not have', { name })));
  });
}
