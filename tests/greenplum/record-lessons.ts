// Records a real Greenplum's plans for the lessons' scripts that have changed since they were last recorded.
//   npm run record:lessons -- psql -h HOST -d SCRATCH_DATABASE
// It works in a schema of its own, which it drops again.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { stringify } from 'yaml';
import type { OptimizerName } from '../../engine/trace/optimizers';
import { OPTIMIZER_SETTINGS } from '../../engine/trace/wording/optimizers';
import {
  casesOf,
  greenplumLessons,
  RECORDED_SEGMENTS,
  recordingFile,
  RECORDINGS,
  recordingsOf,
  type LessonCase,
  type Recording,
} from './lesson-cases';

const SCHEMA = 'seglab_recording';
const IN_SCHEMA = `SET search_path = ${SCHEMA}, public;`;
const PLAN = /^<plan>\n([^]*?)\n<\/plan>$/gm;
/** A bare ANALYZE would go through the whole database. */
const ANALYZE_OWN = `SELECT format('ANALYZE %I', tablename) FROM pg_tables WHERE schemaname = '${SCHEMA}' \\gexec`;

const [program, ...options] = process.argv.slice(2);

function psql(lines: string[]): string {
  const { error, status, stdout, stderr } = spawnSync(program, [...options, '-XqAt', '-v', 'ON_ERROR_STOP=1'], {
    input: `SET client_min_messages = error;\n${lines.join('\n')}\n`,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(stderr?.trim() || error?.message);
  return stdout;
}

function sent(text: string): string {
  if (/^analyze$/i.test(text)) return ANALYZE_OWN;
  // The script of gp_debug_numsegments sets the search path, and puts its functions in public.
  return /^create extension/i.test(text) ? `${text};\n${IN_SCHEMA}` : `${text}\n;`;
}

function plansUnder(optimizer: OptimizerName, { setup, statements }: LessonCase): string[] {
  psql([`CREATE SCHEMA ${SCHEMA};`]);
  try {
    const printed = psql([
      IN_SCHEMA,
      `SET ${OPTIMIZER_SETTINGS[optimizer]};`,
      ...setup.map(sent),
      ...statements.flatMap(({ text, explained }) => [
        ...(explained ? ['\\echo <plan>', sent(`EXPLAIN ${explained}`), '\\echo </plan>'] : []),
        sent(text),
      ]),
    ]);
    return [...printed.matchAll(PLAN)].map(([, plan]) => plan);
  } finally {
    psql([`DROP SCHEMA ${SCHEMA} CASCADE;`]);
  }
}

function record(each: LessonCase): Recording {
  const [gporca, postgres] = [plansUnder('gporca', each), plansUnder('postgres', each)];
  const planned = each.statements.flatMap(({ explained }) => explained ?? []);
  return {
    digest: each.digest,
    plans: planned.map((sql, at) => ({ sql, gporca: gporca[at], postgres: postgres[at] })),
  };
}

async function main() {
  if (!program) throw new Error('Give a psql command line: npm run record:lessons -- psql -h HOST -d DATABASE');
  const [version, segments] = psql([
    "SELECT substring(version() FROM 'Greenplum Database ([0-9.]+)');",
    "SELECT count(*) FROM gp_segment_configuration WHERE role = 'p' AND content >= 0;",
  ]).split('\n');
  if (!version.startsWith('6.') || Number(segments) !== RECORDED_SEGMENTS)
    throw new Error(`This takes Greenplum 6 on ${RECORDED_SEGMENTS} segments, not ${version} on ${segments}.`);

  mkdirSync(RECORDINGS, { recursive: true });
  for (const lesson of await greenplumLessons()) {
    const known = recordingsOf(lesson);
    const entries = casesOf(lesson).map((each) => {
      if (known[each.id]?.digest === each.digest) return [each.id, known[each.id]];
      console.log(`${lesson.id}/${each.id}`);
      return [each.id, record(each)];
    });
    if (entries.length > 0)
      writeFileSync(recordingFile(lesson), stringify(Object.fromEntries(entries), { lineWidth: 0 }));
  }
}

await main().catch(({ message }) => {
  console.error(message);
  process.exitCode = 1;
});
