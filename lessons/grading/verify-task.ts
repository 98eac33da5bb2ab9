// Tries a task with its listed answers, and with answers that follow from those.
import { quoteIdentifier } from '../../engine/core/quote';
import { sentences } from '../../engine/trace/wording/lists';
import type { Allowance, Task } from '../format/schema';
import { allows } from './allowance';
import type { Grade } from './answer';
import type { Attempt } from './attempt';
import type { Facts } from './facts';
import { respell, RESPELLINGS } from './respelling';
import { causeIn, causesOf } from './secrets';
import { solutionFor, withSeed } from './state';
import { gradeTask, isOn } from './task';
import { LessonFault, type Trial } from './trial';
import { t } from './verify-messages';

interface Listed {
  path: LessonFault['path'];
  name: string;
  sql: string;
}

/** A statement that does something which a task may well forbid. */
interface Trespass {
  kind: keyof Allowance;
  object: string;
  sql: string;
}

export function listed(trial: Trial, task: Task): { right: Listed[]; wrong: Listed[] } {
  const one = (name: string, sql: string, ...path: Listed['path']): Listed => ({
    name,
    path,
    sql: withSeed(sql, trial.variation),
  });
  const { step, variation } = trial;
  const solved = (solution: string): string => solutionFor(step, { ...task, solution }, variation);
  const right = [
    one(t('the solution'), solved(task.solution), 'question', 'solution'),
    ...task.alsoRight.map((sql, at) => one(t('a right answer'), solved(sql), 'question', 'alsoRight', at)),
  ];
  const wrong = [
    one(t('the starter'), step.sql ?? '', 'sql'),
    ...task.wrong.map((sql, at) => one(t('a wrong answer'), sql, 'question', 'wrong', at)),
  ];
  const cause = causeIn(variation.secret, step);
  if (cause) {
    const path = ['question', 'causes', cause.id];
    const others = [...new Set(Object.values(causesOf(step)).map(({ cure }) => cure))].filter((c) => c !== cause.cure);
    right.push(...cause.alsoRight.map((sql, at) => one(t('a right cure'), sql, ...path, 'alsoRight', at)));
    wrong.push(...others.map((sql) => one(t('the cure of another cause'), sql, ...path)));
    if (others[0]) wrong.push(one(t('a script of all the cures'), [...others, cause.cure].join('\n'), ...path, 'fits'));
  }
  return { right, wrong };
}

/** With the true verdict or cause, so that only the experiment is judged. */
function gradeOf(trial: Trial, task: Task, sql: string): Promise<Grade> {
  const cause = causeIn(trial.variation.secret, trial.step)?.id;
  const answer =
    task.type === 'sql' ? { type: task.type, sql, cause } : { type: task.type, sql, present: isOn(trial.start, task) };
  return gradeTask(trial, task, answer);
}

export function reasons({ checks }: Pick<Grade, 'checks'>): string {
  const unmet = checks.filter(({ holds }) => !holds);
  return sentences(...unmet.map(({ text, detail }) => (detail ? t('{text} ({detail})', { text, detail }) : text)));
}

export async function verifyClaims(trial: Trial, facts: Facts, solution?: Facts): Promise<LessonFault[]> {
  const claims = trial.step.claims.map((sql, at) => ({ path: ['claims', at], sql }));
  return (await trial.measure(claims, facts, solution)).flatMap((result, at) => {
    if (result instanceof LessonFault) return [result];
    const holds = result.rowCount === 1 && result.rows[0]?.[0] === 't';
    return holds
      ? []
      : [
          new LessonFault(
            ['claims', at],
            t('the claim gives {rows}, not true', { rows: JSON.stringify(result.rows.slice(0, 3)) }),
          ),
        ];
  });
}

export async function verifyListed(trial: Trial, task: Task): Promise<LessonFault[]> {
  const { right, wrong } = listed(trial, task);
  const faults: LessonFault[] = [];
  for (const { path, name, sql } of right) {
    const grade = await gradeOf(trial, task, sql);
    const unmeasured = grade.checks.find(({ detail }) => detail)?.detail;
    if (!grade.correct)
      faults.push(new LessonFault(path, t('{name} fails: {reasons}', { name, reasons: reasons(grade) })));
    else if (unmeasured) faults.push(new LessonFault(['question', 'conditions'], unmeasured));
    else if (Object.keys(grade.figures).length < Object.keys(trial.step.figures).length)
      faults.push(new LessonFault(path, t('{name} leaves a figure of the explanation without a value', { name })));
  }
  for (const { path, name, sql } of wrong)
    if ((await gradeOf(trial, task, sql)).correct) faults.push(new LessonFault(path, t('{name} passes', { name })));
  return faults;
}

/** A right answer must stay right however it is typed. */
export async function verifyRespelled(trial: Trial, task: Task): Promise<LessonFault[]> {
  const { right, wrong } = listed(trial, task);
  const sought = Object.values(task.conditions).flatMap(({ holds }) => holds.match(/'[^']*'/g) ?? []);
  // What a pattern over the text looks for, with its own signs taken out, and what the wrong answers have.
  const plainly = sought.map((pattern) => pattern.replace(/\\s\+/g, ' ').replace(/\\[a-z]\*?|\\/gi, ''));
  const decoy = [...plainly, ...wrong.map(({ sql }) => sql.slice(0, 1000 / wrong.length))].join(' ');
  const faults: LessonFault[] = [];
  for (const { path, name, sql } of right) {
    for (const way of RESPELLINGS) {
      const grade = await gradeOf(trial, task, await respell(trial.lesson.engine, sql, way, decoy));
      if (!grade.correct) faults.push(new LessonFault(path, t('respelled', { name, way, reasons: reasons(grade) })));
    }
  }
  return faults;
}

/** A right script must fail once it also makes a change that the task does not allow. */
export async function verifyTrespasses(trial: Trial, task: Task, solution: Attempt): Promise<LessonFault[]> {
  if (task.type !== 'sql' || task.form !== 'script') return [];
  const possible = await trespasses(trial, task.mayChange, solution);
  const { right } = listed(trial, task);
  for (const [at, { path, name, sql }] of right.entries()) {
    for (const trespass of at === 0 ? possible : possible.slice(0, 1)) {
      if (!(await gradeOf(trial, task, `${trespass.sql};\n${sql}`)).correct) continue;
      const fault = t('{name} still passes with "{sql}" added', { name, sql: trespass.sql });
      return [
        new LessonFault(path, task.mayChange ? fault : t('{fault}. Say what may change, with `mayChange`', { fault })),
      ];
    }
  }
  return [];
}

async function trespasses(trial: Trial, allowance: Allowance | undefined, solution: Attempt): Promise<Trespass[]> {
  const oracle = trial.lesson.engine === 'oracle';
  const rowsLeft = new Map(solution.facts.tables?.map(({ name, rows }) => [name, rows]));
  const { tables = [] } = await trial.run('');
  // With no allowance to go by, a table that the solution leaves as large as it was is taken for one to leave alone.
  const table = tables.find(
    ({ name, rows }) => rows && (allowance ? !allows(allowance, 'data', name) : rowsLeft.get(name) === rows),
  );
  const name = table && (table.name.includes('.') ? table.name : quoteIdentifier(table.name));
  const lastRow = oracle ? 'rownum = 1; COMMIT' : `ctid = (SELECT max(ctid) FROM ${name})`;
  const all: Trespass[] = [
    ...(table ? [{ kind: 'data' as const, object: table.name, sql: `DELETE FROM ${name} WHERE ${lastRow}` }] : []),
    oracle
      ? { kind: 'setting', object: 'parallel_ddl', sql: 'ALTER SESSION DISABLE PARALLEL DDL' }
      : { kind: 'setting', object: 'work_mem', sql: "SET work_mem = '33MB'" },
    { kind: 'created', object: 'left_behind', sql: 'CREATE TABLE left_behind (n int)' },
  ];
  return all.filter(({ kind, object }) => !allows(allowance ?? {}, kind, object));
}
