/**
 * Writes the sample of the class server's database to tests/fixtures/storage, with what the server answered about it.
 * Build first. Once a schema is released, its sample must never be written again.
 */
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runnerImport } from 'vite';

const load = async (path) => (await runnerImport(path)).module;
const { SCHEMA_VERSION } = await load('./src/server/classroom/store/schema.ts');
const { startServe } = await load('./tests/browser/support/serve.ts');
const { temporaryFolder } = await load('./tests/unit/support/temporary-folder.ts');
const { fillSample, readSample } = await load('./tests/unit/class-server/sample.ts');

const folder = temporaryFolder();
const sample = `tests/fixtures/storage/classes-v${SCHEMA_VERSION}`;
const server = await startServe('--data', folder);
try {
  const access = await fillSample(server.url, server.key);
  const answers = await readSample(server.url, access);
  writeFileSync(`${sample}.json`, `${JSON.stringify({ writtenAt: Date.now(), access, answers }, null, 2)}\n`);
} finally {
  await server.close();
}
copyFileSync(join(folder, 'classes.sqlite'), `${sample}.sqlite`);
