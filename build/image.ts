import { createHash } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';

const FOLDER = 'out/database';
const INPUTS = ['node_modules/@electric-sql/pglite/package.json', 'engine/core/postgres.ts', 'build/image.ts'];

/** Runs initdb once, at build time, and again only when PGlite or its settings change. */
export async function buildImage(): Promise<void> {
  const hash = createHash('sha256');
  for (const input of INPUTS) hash.update(await readFile(input));
  const stamp = hash.digest('hex');
  if (stamp === (await readFile(`${FOLDER}/stamp`, 'utf8').catch(() => undefined))) return;

  const { Database } = await import('../engine/core/database');
  const db = await Database.open();
  // The lab has one database. The templates would be two thirds of the files to unpack at each start.
  await db.query('UPDATE pg_database SET datistemplate = false');
  for (const template of ['template0', 'template1']) await db.query(`DROP DATABASE ${template}`);
  await db.query('CHECKPOINT');
  const image = await db.image();
  await db.close();
  await rm(FOLDER, { recursive: true, force: true });
  await mkdir(FOLDER, { recursive: true });
  // Stored plain, because a package is compressed anyway and each start would pay to inflate it.
  await writeFile(`${FOLDER}/empty.tar`, gunzipSync(await image.arrayBuffer()));
  await writeFile(`${FOLDER}/stamp`, stamp);
}
