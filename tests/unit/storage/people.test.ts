import { beforeEach, describe, expect, it, vi } from 'vitest';
import { Autosave } from '../../../src/platform/storage/autosave.ts';
import { listPeople, PEOPLE_KEY } from '../../../src/platform/storage/people-list.ts';
import {
  beginVisit,
  endVisit,
  prolongVisit,
  resumeVisit,
} from '../../../src/platform/storage/people-visit.ts';
import { addPerson, erasePerson, noteDeparture } from '../../../src/platform/storage/people.ts';
import { recallPersonal, rememberPersonal } from '../../../src/platform/storage/people.ts';
import { openStore } from '../../../src/platform/storage/store.ts';
import { freeze, later, localItems, newTabMemory, storedSource, useBrowser, WORK_ID } from './browser.ts';

useBrowser();
beforeEach(() => void newTabMemory());

const MINUTE = 60_000;
const member = { learnerId: 'a', name: 'Ana', token: 't', classroom: { id: 'c', name: '7A', code: 'C' } };
const databases = async () => (await indexedDB.databases()).map(({ name }) => name);

async function type(personId: string | undefined, source: string, { isKilled = false } = {}) {
  const store = await openStore(personId);
  const editor = await Autosave.open(store, WORK_ID, { name: 'Grila', content: { source: '' } });
  if (isKilled) freeze(store);
  editor.change({ source });
  if (!isKilled) await editor.flush();
  return store;
}

/** The modules as a page that has just loaded has them. */
async function loadPage() {
  vi.resetModules();
  return {
    ...(await import('../../../src/platform/storage/people.ts')),
    ...(await import('../../../src/platform/storage/copy-reminder.ts')),
    ...(await import('../../../src/features/programs/import/file-owner.ts')),
  };
}

describe('several people', () => {
  it('gives the name and the work of release 1 to the first', async () => {
    localItems.set('aprinde.v1.setting.learner', 'Ana');
    await type(undefined, 'old');
    addPerson('Bogdan');
    const [first] = listPeople();
    expect(first.name).toBe('Ana');
    expect(await databases()).toEqual(['aprinde']);
    expect(await storedSource(await openStore(first.id))).toBe('old');
  });

  it('recovers what a killed tab typed for its own person alone', async () => {
    const ids = ['first', addPerson('Ana').id, addPerson('Bogdan').id];
    for (const id of ids) await type(id, `by ${id}`, { isKilled: true });
    for (const id of ids) {
      const store = await openStore(id);
      expect(await storedSource(store)).toBe(`by ${id}`);
      expect(await store.listVersions(WORK_ID)).toEqual([]);
    }
  });

  it.each(['first', 'second'])('erases all of the %s person, and nothing of the other', async (which) => {
    localItems.set('aprinde.v1.setting.learner', 'Ana');
    const ids = ['first', addPerson('Bogdan').id];
    const [goes, stays] = which === 'first' ? ids : ids.reverse();
    const { name } = listPeople().find(({ id }) => id === goes);
    const otherTab = await type(goes, 'secret text');
    await type(goes, 'secret note', { isKilled: true });
    rememberPersonal('value', 'secret value', goes);
    await type(stays, 'kept');

    await erasePerson(goes);
    // The other tab can still give the work as a file, and brings nothing back to the disk.
    expect(await storedSource(otherTab)).toBe('secret text');
    await otherTab.createProgram('Late', { source: '' });
    expect(rememberPersonal('value', 'secret again', goes)).toBe(false);
    await expect.poll(databases).toHaveLength(1);
    expect([...localItems.values()].join()).not.toMatch(new RegExp(`secret|${name}`));
    expect(recallPersonal('value', goes)).toBeNull();
    expect(await storedSource(await openStore(stays))).toBe('kept');
  });

  it('leaves a list of a newer version as it is, and opens nobody', () => {
    localItems.set(PEOPLE_KEY, '{"version":2}');
    expect(resumeVisit()).toBeUndefined();
    expect(() => addPerson('Ana')).toThrow('newer version');
    expect(localItems.get(PEOPLE_KEY)).toBe('{"version":2}');
  });

  it('opens a list of version 1 whole', async () => {
    const { default: sample } = await import('../../fixtures/people/people-v1.json');
    localItems.set(PEOPLE_KEY, JSON.stringify(sample));
    expect(listPeople()).toEqual(sample.people);
  });
});

describe('a visit', () => {
  it('never asks someone who is alone', () => {
    expect(resumeVisit().id).toBe('first');
    later(600 * MINUTE);
    expect(resumeVisit().id).toBe('first');
    expect(localItems.size).toBe(0);
  });

  it('asks in a new tab and in one that was reopened later, but not after a reload', () => {
    const ana = addPerson('Ana');
    expect(resumeVisit()).toBeUndefined();
    beginVisit(ana);
    expect(resumeVisit().name).toBe('Ana');
    later(50 * MINUTE);
    prolongVisit();
    expect(resumeVisit().name).toBe('Ana');
    later(11 * MINUTE);
    expect(resumeVisit()).toBeUndefined();
  });

  it('asks a learner of a class who is the only one here', async () => {
    addPerson('Ana', [member]);
    await erasePerson('first');
    expect(resumeVisit()).toBeUndefined();
  });

  it('ends when its person leaves in another tab', () => {
    const ana = addPerson('Ana');
    beginVisit(ana);
    noteDeparture(ana.id);
    expect(resumeVisit()).toBeUndefined();
  });

  it('keeps what the tab remembers across a reload, and from the next person', () => {
    const ana = addPerson('Ana');
    beginVisit(ana);
    resumeVisit();
    sessionStorage.setItem('aprinde.v1.online.entry', 'nickname');
    resumeVisit();
    expect(sessionStorage.getItem('aprinde.v1.online.entry')).toBe('nickname');
    endVisit({ kind: 'kept', ...ana });
    resumeVisit();
    expect(sessionStorage.getItem('aprinde.v1.online.entry')).toBeNull();
  });
});

it.each([
  ['Ana Pop', 'pop  ANA', true, true],
  ['Ana Pop', 'Bogdan', false, false],
  ['Ana Pop', '', true, false],
  ['', 'Bogdan', true, false],
  ['', '', true, false],
  ['', 'Bogdan', false, true],
])('for "%s", a file of "%s" (work here: %s) opens unasked: %s', async (here, inFile, hasWork, expected) => {
  localItems.set('aprinde.v1.setting.learner', here);
  expect((await loadPage()).isOwnFile(inFile, hasWork)).toBe(expected);
});

describe('the reminder to keep a copy', () => {
  it('comes in the first sitting, and then only for work that no file has', async () => {
    vi.stubGlobal('navigator', {});
    const { isReminderDue, noteCopy } = await loadPage();
    expect(await isReminderDue(await openStore())).toBe(false);
    later(60 * MINUTE);
    const store = await type('first', 'one');
    expect(await isReminderDue(store)).toBe(false);
    later(16 * MINUTE);
    expect(await isReminderDue(store)).toBe(true);
    noteCopy();
    later(5000 * MINUTE);
    expect(await isReminderDue(store)).toBe(false);
    await type('first', 'two');
    expect(await isReminderDue(store)).toBe(true);
  });

  it('is not needed where the browser has promised to keep the work', async () => {
    vi.stubGlobal('navigator', { storage: { persisted: async () => true } });
    expect(await (await loadPage()).needsCopy(await type('first', 'one'))).toBe(false);
  });
});
