import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import type { Store } from '../../../src/platform/storage/store.ts';
import {
  exportWorkFile,
  importWorkFile,
  parseWorkFile,
  type WorkFile,
} from '../../../src/platform/transfer/work-file.ts';
import { VERSION_REASONS } from '../../../src/platform/storage/work.ts';
import {
  failWrites,
  history,
  later,
  newProfile,
  openEditor,
  openTab,
  recoverableSources,
} from './browser.ts';
import { settle, START, storedSource, useBrowser, WORK_ID } from './browser.ts';
import { rejectionOf } from './refusal.ts';
import { TRANSFER_LIMITS } from '../../../src/platform/transfer/limits.ts';

useBrowser();

const SAMPLE = readFileSync(new URL('../../fixtures/storage/work-v1.aprinde', import.meta.url), 'utf8');

const exported = async (store: Store) => parseWorkFile(await exportWorkFile(store, 'Ștefan'));

async function computerWith(source: string) {
  newProfile();
  later();
  const tab = await openEditor();
  tab.editor.change({ source });
  await tab.editor.flush();
  return tab;
}

describe('export and import', () => {
  it('bring code, designs, versions and progress to a wiped browser', async () => {
    const { store, editor } = await computerWith('first try');
    await editor.replace({ source: 'mâță\u00A0🐈', design: { rows: ['#.'] }, answer: 3 }, 'reset');
    await store.createProgram('Șarpe', { source: 'a\r\nb' });
    await store.remove((await store.createProgram('Removed', { source: '' })).id);
    await store.updateProgress('x-si-0/grila', { passedAt: START, hintsShown: 2 });
    const file = await exported(store);
    expect(file.learnerName).toBe('Ștefan');

    newProfile();
    const wiped = await openTab();
    expect(await importWorkFile(wiped, file)).toMatchObject({
      works: [{ was: 'absent' }, { was: 'absent' }],
      versions: 1,
      progress: 1,
    });
    const before = await store.snapshot();
    const works = before.works.map((work) => ({ ...work, savedBy: undefined }));
    expect(await wiped.snapshot()).toEqual({ ...before, works });
  });

  it('let a newer text in, and show it in the open editor', async () => {
    const school = await computerWith('school');
    const home = await computerWith('home');
    expect(await importWorkFile(school.store, await exported(home.store))).toMatchObject({
      works: [{ was: 'present', difference: { inUse: 'theirs' } }],
    });
    await settle();
    expect(school.editor.content.source).toBe('home');
    expect(await history(school.store)).toEqual(['import: school']);
  });

  it('keep an older text as a version', async () => {
    const school = await computerWith('school');
    const home = await computerWith('home');
    expect(await importWorkFile(home.store, await exported(school.store))).toMatchObject({
      works: [{ was: 'present', difference: { inUse: 'here' } }],
    });
    expect([await storedSource(home.store), await history(home.store)]).toEqual(['home', ['import: school']]);
  });

  it.each(['list', 'editor'])(
    'keep the newer text and the newer name, after a rename in the %s',
    async (place) => {
      const school = await computerWith('old');
      const home = await computerWith('new');
      later();
      if (place === 'list') await school.store.rename(WORK_ID, 'Tabla');
      else school.editor.rename('Tabla');
      await school.editor.flush();
      const [fromSchool, fromHome] = [await exported(school.store), await exported(home.store)];
      expect(await importWorkFile(home.store, fromSchool)).toMatchObject({
        works: [{ formerName: 'Grila' }],
      });
      await importWorkFile(school.store, fromHome);
      for (const { store } of [home, school]) {
        expect(await store.getWork(WORK_ID)).toMatchObject({ name: 'Tabla', content: { source: 'new' } });
      }
    },
  );

  it('hold to the text that the user chose, however often they choose and import', async () => {
    const school = await computerWith('school');
    later(1e9);
    const file = await exported((await computerWith('home')).store);
    vi.setSystemTime(START);
    await importWorkFile(school.store, file);
    for (const source of ['school', 'home', 'school', 'school']) {
      await school.store.chooseContent(WORK_ID, { source });
    }
    await importWorkFile(school.store, file);
    await settle();
    expect(school.editor.content.source).toBe('school');
    expect(await history(school.store)).toEqual(['import: home', 'import: school']);
  });

  it('bring back a program that was removed since', async () => {
    const { store } = await computerWith('a');
    const file = await exported(store);
    await store.remove(WORK_ID);
    expect(await importWorkFile(store, file)).toMatchObject({
      works: [{ was: 'removed', difference: undefined }],
    });
    expect(await store.listRemoved()).toEqual([]);
  });

  it('take the furthest progress of both', async () => {
    const [school, home] = [await computerWith('a'), await computerWith('a')];
    await school.store.updateProgress('p/s', { visitedAt: 9, hintsShown: 1, solutionSeen: true });
    await home.store.updateProgress('p/s', { visitedAt: 5, hintsShown: 3, passedAt: 4 });
    await importWorkFile(school.store, await exported(home.store));
    expect(await school.store.listProgress()).toEqual([
      { id: 'p/s', visitedAt: 9, passedAt: 4, hintsShown: 3, solutionSeen: true },
    ]);
  });

  it('write all of an import or none of it', async () => {
    const store = await openTab();
    const put = IDBObjectStore.prototype.put;
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: IDBObjectStore, record) {
      if (this.name === 'progress') throw new DOMException('full', 'QuotaExceededError');
      return put.call(this, record);
    });
    await importWorkFile(store, await parseWorkFile(Buffer.from(SAMPLE)));
    expect(store.failure).toBe('full');
    expect(await (await openTab()).listWorks()).toEqual([]);
  });

  it('rescue what a full disk would not take', async () => {
    const { store, editor } = await computerWith('saved');
    failWrites('QuotaExceededError');
    editor.change({ source: 'unsaved' });
    expect((await exported(store)).works).toMatchObject([{ content: { source: 'unsaved' } }]);
  });

  it('leave out the oldest runs rather than make a file too big to open', async () => {
    const { store } = await computerWith('now');
    const padding = ' '.repeat(TRANSFER_LIMITS.workFileBytes * 0.4);
    for (const run of '123') await store.keepVersion(WORK_ID, { source: run + padding }, 'run');
    expect((await exported(store)).versions.map(({ content }) => content.source[0])).toEqual(['3', '2']);
    await store.createProgram('Huge', { source: padding.repeat(3) });
    await expect(exportWorkFile(store, '')).rejects.toThrow('does not fit in a file of 32 MB');
  });

  it('never lose a text, and change nothing the second time', async () => {
    const time = fc.integer({ min: 0, max: 3 });
    const content = fc.record({ source: fc.constantFrom('a', 'b', 'c', 'd') });
    const version = fc.record({ at: time, reason: fc.constantFrom(...VERSION_REASONS), content });
    const computer = fc.record({ content, updatedAt: time, versions: fc.array(version, { maxLength: 3 }) });
    const property = fc.asyncProperty(
      fc.array(computer, { minLength: 2, maxLength: 4 }),
      async (computers) => {
        newProfile();
        const store = await openTab();
        const files = computers.map(({ content, updatedAt, versions }, index): WorkFile => ({
          learnerName: '',
          exportedAt: 0,
          works: [{ id: WORK_ID, name: `${index}`, content, createdAt: 0, updatedAt, revision: 1 }],
          versions: versions.map((version, at) => ({ ...version, id: `${index}-${at}`, workId: WORK_ID })),
          progress: [{ id: 'p/s', visitedAt: updatedAt, hintsShown: versions.length, solutionSeen: false }],
        }));
        for (const file of files) await importWorkFile(store, file);
        const sources = files
          .flatMap((file) => [...file.works, ...file.versions])
          .map(({ content }) => content.source);
        expect(new Set(await recoverableSources(store))).toEqual(new Set(sources));
        const before = await store.snapshot();
        for (const file of files)
          expect(await importWorkFile(store, file)).toMatchObject({
            works: [{ was: 'present', formerName: undefined }],
            versions: 0,
            progress: 0,
          });
        expect(await store.snapshot()).toEqual(before);
      },
    );
    await fc.assert(property, { seed: 20250915 });
  });
});

describe('reading a work file', () => {
  const sample = JSON.parse(SAMPLE);
  const altered = (fields: object) => JSON.stringify({ ...sample, ...fields });
  const withWork = (fields: object) => altered({ works: [{ ...sample.works[0], ...fields }], versions: [] });
  const indented = JSON.stringify(sample, null, 2).replaceAll('\u00A0', '\\u00a0');

  it.each([
    ['a BOM and CRLF', Buffer.from(`\uFEFF${indented.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\uFEFF${indented}`, 'utf16le')],
    ['no-break spaces', Buffer.from(indented.replaceAll(' ', '\u00A0'))],
    ['stray characters in the name', Buffer.from(altered({ learnerName: ' Ștefan\u00A0\nȚăranu\0' }))],
    ['a field added by a later release', Buffer.from(altered({ classroom: '6B' }))],
  ])('gives the same with %s', async (_title, bytes) => {
    expect(await parseWorkFile(bytes)).toEqual(await parseWorkFile(Buffer.from(SAMPLE)));
  });

  it.each([
    ['a program', 'Aprinde(1, 1);', 'notWorkFile'],
    ['other JSON', '{"name":"a"}', 'notWorkFile'],
    ['null', 'null', 'notWorkFile'],
    ['an empty file', '', 'workFileDamaged'],
    ['half a file', SAMPLE.slice(0, SAMPLE.length / 2), 'workFileDamaged'],
    ['a newer version', altered({ version: 2, works: 'elsewhere' }), 'workFileNewer'],
    ['no version', altered({ version: undefined }), 'workFileDamaged'],
    ['a repeated id', altered({ works: [...sample.works, sample.works[0]] }), 'workFileDamaged'],
    ['versions of no work', altered({ works: [] }), 'workFileDamaged'],
    ['a source that is no text', withWork({ content: { source: 1 } }), 'workFileDamaged'],
    ['an impossible date', withWork({ updatedAt: 1e30 }), 'workFileDamaged'],
    [
      'deep nesting',
      withWork({ content: { source: '', design: 'x' } }).replace('"x"', '['.repeat(9000) + ']'.repeat(9000)),
      'workFileDamaged',
    ],
    [
      'too many records',
      altered({ progress: Array(TRANSFER_LIMITS.workFileRecords).fill(0) }),
      'workFileTooMany',
    ],
    ['too many bytes', SAMPLE.padEnd(TRANSFER_LIMITS.workFileBytes + 1), 'fileTooBig'],
  ])('refuses %s', async (_title, text, message) => {
    expect(await rejectionOf(parseWorkFile(Buffer.from(text)))).toBe(message);
  });
});
