import type { QueryResult } from '../../engine/core/database';
import type { Cell } from '../../engine/trace/trace';
import { errorText } from '../../engine/runtime/halted';
import type { Run } from '../../engine/runtime/run';
import { FIXED_CLOCK, type Runner } from '../../engine/runtime/runner';
import type { LabState } from '../../engine/runtime/state';
import type { Supervision } from '../../engine/runtime/supervision';
import { Stopped } from '../../engine/runtime/turns';
import type { RunOptions, Workspace } from '../../engine/runtime/workspace';
import { measureSql, namesIn, type Facts } from './facts';
import type { Lesson, Step } from '../format/model';
import { t } from './messages';
import { causesOf } from './secrets';
import { startState, withSeed, type Variation } from './state';

/** The lesson is at fault, not the learner. `path` leads from the step to the value in lesson.yaml. */
export class LessonFault extends Error {
  constructor(
    readonly path: (string | number)[],
    cause: string,
  ) {
    super(cause);
  }
}

interface Measure {
  path: (string | number)[];
  sql: string;
}

/** Borrows the database that a run has changed, and must give it back to the runner. */
export type Keep = (changed: Workspace | undefined) => void;

/** Runs a script. With `watched`, the run says what it changed. */
export type Execute = (script: string, watched?: boolean, options?: Pick<RunOptions, 'inspect'>) => Promise<Run>;

/** One step for one learner: runs scripts from its start, and measures the runs. */
export class Trial {
  readonly start: LabState;
  /** Finding changes reads every table, so it is done only for a step that asks about them. */
  private readonly changes?: RunOptions['changes'];

  constructor(
    readonly runner: Runner,
    readonly lesson: Lesson,
    readonly step: Step,
    readonly variation: Variation,
    readonly supervision: Supervision = {},
  ) {
    this.start = startState(lesson, step, variation);
    const { question, figures, claims } = step;
    const fits = Object.values(causesOf(step)).map((cause) => cause.fits);
    const asked =
      question &&
      ('answer' in question
        ? [question.answer]
        : [...Object.values(question.conditions), ...fits].flatMap(Object.values<string>));
    const names = [...(asked ?? []), ...Object.values(figures), ...claims].flatMap(namesIn).map(({ table }) => table);
    this.changes = names.includes('changes') ? 'each' : names.includes('net_changes') ? 'net' : undefined;
  }

  /** Runs a script as the learner wrote it. */
  async run(script: string, state = this.start, rowLimit?: number): Promise<Run> {
    return unlessStopped(await this.runner.run(state, script, this.options(rowLimit)));
  }

  /** Lets `work` run one script after another on the same database. */
  converse<Result>(
    state: LabState,
    rowLimit: number,
    work: (execute: Execute) => Promise<Result>,
    keep?: Keep,
  ): Promise<Result> {
    const inWorkspace = (workspace: Workspace): Promise<Result> =>
      work(async (script, watched, options) =>
        unlessStopped(await workspace.run(script, { ...this.options(rowLimit, watched), ...options })),
      );
    return this.runner.use(state, this.supervision, inWorkspace, keep);
  }

  /** Runs one of the lesson's own scripts, which may cause only the errors that the step names. */
  async runOwn(path: Measure['path'], script: string, state = this.start, rowLimit?: number): Promise<Run> {
    const run = await this.run(withSeed(script, this.variation), state, rowLimit);
    const failed = this.unexpectedError(run);
    if (failed) throw new LessonFault(path, failureText(failed));
    return run;
  }

  unexpectedError(run: Run): Run['statements'][number] | undefined {
    return run.statements.find(({ error }) => error && !this.step.errors.includes(error.code ?? ''));
  }

  /** Give `solution` when `facts` come from a learner's script, which may have tampered with the database. */
  async measure(measures: Measure[], facts: Facts, solution?: Facts): Promise<(QueryResult | LessonFault)[]> {
    if (measures.length === 0) return [];
    const queries = measures.map(({ sql }) => measureSql(withSeed(sql, this.variation), facts, solution));
    const evaluations = await this.runner.evaluate(queries, { ...this.supervision, pristine: Boolean(solution) });
    return evaluations.map((result, at) =>
      'error' in result ? new LessonFault(measures[at]?.path ?? [], result.error) : result,
    );
  }

  async rows(measure: Measure, facts: Facts): Promise<Cell[][]> {
    const [result] = await this.measure([measure], facts);
    if (result instanceof LessonFault) throw result;
    return result?.rows ?? [];
  }

  /** The step's figures, as English prose shows them. Faults are returned, since a learner's run may lack a figure. */
  async figures(facts: Facts, solution?: Facts): Promise<{ figures: Record<string, string>; faults: LessonFault[] }> {
    const entries = Object.entries(this.step.figures);
    const results = await this.measure(
      entries.map(([name, sql]) => ({ path: ['figures', name], sql })),
      facts,
      solution,
    );
    const figures: Record<string, string> = {};
    const faults: LessonFault[] = [];
    entries.forEach(([name], at) => {
      const result = results[at];
      if (result instanceof LessonFault) return void faults.push(result);
      const cell = result?.rowCount === 1 ? result.rows[0]?.[0] : undefined;
      if (typeof cell === 'string')
        figures[name] = result?.columns?.[0]?.typeOid === TEXT_OID ? cell : groupDigits(cell);
      else faults.push(new LessonFault(['figures', name], t('a figure needs exactly one row, with a value')));
    });
    return { figures, faults };
  }

  private options(rowLimit?: number, watched = false): RunOptions {
    const changes = this.changes ?? (watched ? 'net' : undefined);
    return { ...this.supervision, clock: FIXED_CLOCK, rowLimit, inspect: true, account: true, changes };
  }
}

export function failureText({ error, text }: Run['statements'][number]): string {
  return t('{error} in: {statement}', { error: error ? errorText(error) : '', statement: text.trim().slice(0, 200) });
}

function unlessStopped(run: Run): Run {
  if (run.interrupted === 'stopped') throw new Stopped();
  return run;
}

const TEXT_OID = 25;

function groupDigits(cell: string): string {
  return /^-?\d+(\.\d+)?$/.test(cell) ? cell.replace(/\d+/, (digits) => BigInt(digits).toLocaleString('en')) : cell;
}
