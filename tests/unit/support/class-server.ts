import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { say } from '../../../src/platform/i18n/message.ts';
import { openClasses } from '../../../src/server/classroom/class-server.ts';
import { startSiteServer } from '../../../src/server/site-server.ts';
import { grade } from '../../../src/steps/grading.ts';
import { Client, signInTeacher } from './class-client.ts';
import { LESSONS } from './packs.ts';
import { sandbox } from './run.ts';
import { temporaryFolder } from './temporary-folder.ts';

export * from './class-client.ts';

/** Grades in the real engine but with no Worker, so it needs no build and cannot be stopped halfway. */
export function localJudge() {
  return { run: async (job, input) => (job === 'grade' ? grade(sandbox, input) : undefined), close() {} };
}

/**
 * A real class server on loopback, in this process, until the test ends. To start one again, close it and pass its
 * `folder` and `port`. Other options are those of `openClasses`. `owner` is its first teacher, signed in.
 */
export async function startClassServer({ folder = temporaryFolder(), port = 0, ...options } = {}) {
  const root = temporaryFolder();
  writeFileSync(join(root, 'index.html'), 'The site');
  const lines = [];
  const log = (line) => lines.push(say('en', line));
  const classes = openClasses({
    folder,
    packs: { shippedFolder: LESSONS, served: () => [] },
    newJudge: localJudge,
    addresses: () => [],
    quietMs: 20,
    log,
    ...options,
  });
  const site = await startSiteServer({ root, host: '127.0.0.1', port, classes, log });
  let closing;
  const close = () => (closing ??= Promise.all([site.close(), classes.close()]));
  onTestFinished(close);

  const { url } = site;
  const { store, marker, examMarker } = classes;
  const key = store?.teachers.ownerKey;
  const owner = key && (await signInTeacher(url, key));
  return {
    url,
    port: Number(new URL(url).port),
    folder,
    key,
    owner,
    stranger: new Client(url),
    store,
    marker,
    examMarker,
    lines,
    close,
  };
}
