import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';

const FOLDER = 'out/database';
const INPUTS = ['node_modules/@electric-sql/pglite/package.json', 'engine/core/database.ts', 'build/image.ts'];

/** Runs initdb once, at build time, and again only when PGlite or its settings change. */
export async function buildImage(): Promise<void> {
  const hash = createHash('sha256');
  for (const input of INPUTS) hash.update(await readFile(input));
  const stamp = hash.digest('hex');
  if (stamp === (await readFile(`${FOLDER}/stamp`, 'utf8').catch(() => undefined))) return;

  const { Database } = await import('../engine/core/database');
  const db = await Database.open();
  const image = await db.image();
  await db.close();
  await mkdir(FOLDER, { recursive: true });
  await writeFile(`${FOLDER}/empty.tar.gz`, Buffer.from(await image.arrayBuffer()));
  await writeFile(`${FOLDER}/stamp`, stamp);
}
