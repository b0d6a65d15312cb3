import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { BACKUP_BYTES } from '../../../src/features/classroom/api/backup.ts';
import { BackupReader } from '../../../src/server/classroom/backup/read-backup.ts';
import { startClassServer, workOf } from '../support/class-server.ts';
import { backupOf, dump, linesOf, restore } from './support.ts';

const fixture = (name) => readFileSync(new URL(`../../fixtures/storage/${name}`, import.meta.url));
const sample = fixture('backup-v1.jsonl.gz');
const text = gunzipSync(sample).toString();
const [header, classroom, ...rest] = linesOf(sample);
const learner = rest.find(({ type }) => type === 'learner');
const start = gzipSync([header, classroom, learner].map((line) => `${JSON.stringify(line)}\n`).join(''));
/** Gzip files in a row are one file, so a small one can stand for gigabytes. */
const repeated = (piece, times) => Buffer.concat(Array(times).fill(gzipSync(piece)));
const megabyte = 'x'.repeat(2 ** 20);

const DAMAGED = /cut short or damaged/;
const FOREIGN = /not an Aprinde backup/;
const TOO_LARGE = /more than a backup can/;

const REFUSED = [
  ['empty', () => '', DAMAGED],
  ['cut in the middle', () => sample.subarray(0, sample.length / 2), DAMAGED],
  ['cut in its last bytes', () => sample.subarray(0, -3), DAMAGED],
  ['changed in one byte', () => sample.map((byte, at) => (at === 400 ? byte ^ 1 : byte)), DAMAGED],
  ['unzipped, without its last line', () => text.replace(/.*\n$/, ''), DAMAGED],
  ['unzipped, with a letter changed', () => text.replace('Bravo', 'Brava'), DAMAGED],
  ['two backups in a row', () => text + text, DAMAGED],
  ['a learner in no class', () => backupOf([header, learner]), DAMAGED],
  [
    'a secret that nobody could type',
    () => backupOf([header, classroom, { ...learner, secret: '' }]),
    DAMAGED,
  ],
  [
    'an id with a NUL',
    () => backupOf([header, classroom, learner, { type: 'work', record: workOf('program/a\0', '') }]),
    DAMAGED,
  ],
  ['newer', () => backupOf([{ ...header, version: 2 }, { type: 'new' }]), /newer Aprinde/],
  ['a work file', () => fixture('work-v1.aprinde'), FOREIGN],
  ['a pack file', () => fixture('pack-v1.aprindepack'), FOREIGN],
  ['some other gzip', () => gzipSync('hello\n'), FOREIGN],
  ['5 GB of one letter', () => repeated(megabyte, 5000), FOREIGN],
  ['a line of 5 GB', () => Buffer.concat([start, repeated(megabyte, 5000)]), TOO_LARGE],
  ['5 GB of empty lines', () => Buffer.concat([start, repeated('\n'.repeat(2 ** 20), 5000)]), DAMAGED],
  [
    '5 GB of one learner’s work',
    () =>
      Buffer.concat([
        start,
        repeated(`${JSON.stringify({ type: 'work', record: workOf('program/a', megabyte) })}\n`, 4000),
      ]),
    TOO_LARGE,
  ],
  ['too many classes', () => backupOf([header, ...Array(101).fill(classroom)]), TOO_LARGE],
  ['too many learners', () => backupOf([header, classroom, ...Array(301).fill(learner)]), TOO_LARGE],
];

test('a bad file is refused with its reason, and changes nothing', async () => {
  const server = await startClassServer();
  const before = dump(server);
  for (const [name, file, message] of REFUSED) {
    await expect(restore(server.owner, file()), name).rejects.toThrow(message);
    expect(dump(server), name).toEqual(before);
  }
  expect(server.lines).toEqual([]);
});

test.each([
  ['unzipped', text],
  ['saved again on Windows', `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`],
  ['without its last line end', text.trimEnd()],
])('a backup opens: %s', async (_name, file) => {
  const { owner } = await startClassServer();
  expect((await restore(owner, file)).classrooms[0].counts.works).toBe(3);
});

test('reading stops at the limit on the unzipped size', async () => {
  const bytes = Buffer.from(text);
  await new BackupReader(Readable.from([bytes]), bytes.length).check();
  await expect(new BackupReader(Readable.from([bytes]), bytes.length - 1).check()).rejects.toThrow(TOO_LARGE);
});

function beginUpload({ url, token }, length) {
  const headers = { Authorization: `Bearer ${token}`, 'Content-Length': length };
  const upload = request(`${url}api/restoreBackup`, { method: 'POST', headers }).on('error', () => {});
  upload.write(sample.subarray(0, 100));
  return upload;
}

test('an oversized file is refused before it is sent', async () => {
  const upload = beginUpload((await startClassServer()).owner, BACKUP_BYTES + 1);
  const [response] = await once(upload, 'response');
  expect(await json(response)).toMatchObject({ refused: 'too-large' });
  upload.destroy();
});

test('of two restores at once one must wait, and one that is broken off frees the way', async () => {
  const { owner, lines } = await startClassServer();
  const uploads = [beginUpload(owner, sample.length), beginUpload(owner, sample.length)];
  const [response] = await Promise.race(uploads.map((upload) => once(upload, 'response')));
  expect(await json(response)).toMatchObject({ refused: 'slow-down' });
  for (const upload of uploads) upload.destroy();
  await expect.poll(() => restore(owner, sample)).toMatchObject({ classrooms: [{ isNew: true }] });
  expect(lines).toEqual([]);
});
