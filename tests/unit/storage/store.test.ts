import { deleteDB, openDB } from 'idb';
import { describe, expect, it, vi } from 'vitest';
import { DATABASE_VERSION } from '../../../src/platform/storage/indexed-tables.ts';
import { STORAGE_LIMITS } from '../../../src/platform/storage/limits.ts';
import { deliverMessages, failWrites, history, later, openTab, START, useBrowser } from './browser.ts';
import type { Store } from '../../../src/platform/storage/store.ts';

useBrowser();

const names = async (store: Store) => (await store.listPrograms()).map(({ name }) => name);

describe.each(['IndexedDB', 'memory'])('a store in %s', (place) => {
  const open = () => {
    if (place === 'memory') vi.stubGlobal('indexedDB', undefined);
    return openTab();
  };

  it('lists programs by their last change, and renames and duplicates them', async () => {
    const store = await open();
    const snake = await store.createProgram('Snake', { source: 'a', design: { screens: [1] } });
    later();
    await store.createProgram('Maze', { source: 'b' });
    later();
    await store.rename(snake.id, 'Șarpe');
    later();
    const copy = await store.duplicate(snake.id, 'Copy');
    expect(await names(store)).toEqual(['Copy', 'Șarpe', 'Maze']);
    expect(copy?.content).toEqual(snake.content);
    expect(await store.duplicate('program/none', 'Copy')).toBeUndefined();
  });

  it('gives each read what was written before it was asked for, when none waits for another', async () => {
    const store = await open();
    const asked = [
      store.getNote('a'),
      store.setNote('a', 1),
      store.getNote('a'),
      store.getNote('b'),
      store.setNote('b', 2),
      store.getNote('b'),
      store.getNote('a'),
    ];
    expect(await Promise.all(asked)).toEqual([undefined, undefined, 1, undefined, undefined, 2, 1]);
    await store.setNote('a', 3);
    expect(await store.getNote('a')).toBe(3);
  });

  it('brings back a removed program with its versions', async () => {
    const store = await open();
    const work = await store.createProgram('Snake', { source: 'a' });
    await store.keepVersion(work.id, work.content, 'run');
    await store.remove(work.id);
    expect(await names(store)).toEqual([]);
    expect(await store.listRemoved()).toEqual([{ ...work, removedAt: START }]);
    await store.restore(work.id);
    expect(await store.listPrograms()).toEqual([work]);
    expect(await history(store, work.id)).toEqual(['run: a']);
  });

  it('never repeats the newest version, and remembers that it was replaced', async () => {
    const store = await open();
    for (const source of ['a', 'a', 'b', 'a']) await store.keepVersion('program/1', { source }, 'run');
    await store.keepVersion('program/1', { source: 'a' }, 'reset');
    await store.keepVersion('program/1', { source: 'a' }, 'run');
    await store.keepVersion('program/10', { source: 'other' }, 'run');
    expect(await history(store, 'program/1')).toEqual(['reset: a', 'run: b', 'run: a']);
  });

  it('thins old runs first, yet always has room for the latest', async () => {
    const store = await open();
    const keep = async (reason: 'run' | 'reset', count: number) => {
      for (let n = 1; n <= count; n++) await store.keepVersion('program/1', { source: `${n}` }, reason);
      return history(store, 'program/1');
    };
    await keep('reset', 1);
    const afterRuns = await keep('run', 60);
    expect(afterRuns).toHaveLength(STORAGE_LIMITS.versionsPerWork);
    expect([afterRuns[0], ...afterRuns.slice(-2)]).toEqual(['run: 60', 'run: 12', 'reset: 1']);
    await keep('reset', 60);
    const afterResets = await keep('run', 1);
    expect(afterResets[0]).toBe('run: 1');
    expect(afterResets.filter((line) => line.startsWith('run'))).toHaveLength(STORAGE_LIMITS.protectedRuns);
  });

  it('changes only the named fields of progress', async () => {
    const store = await open();
    await store.updateProgress('pack/step', { hintsShown: 2 });
    later();
    await store.updateProgress('pack/step', { passedAt: 5 });
    await store.updateProgress('pack/step', { solutionSeen: true });
    expect(await store.listProgress()).toEqual([
      { id: 'pack/step', visitedAt: START, passedAt: 5, hintsShown: 2, solutionSeen: true },
    ]);
  });
});

it('tells listeners in every tab of a change, until they unsubscribe', async () => {
  const [first, second] = [await openTab(), await openTab()];
  const [here, there] = [vi.fn(), vi.fn()];
  first.subscribe(here);
  const stop = second.subscribe(there);
  await first.createProgram('One', { source: '' });
  await deliverMessages();
  stop();
  await first.createProgram('Two', { source: '' });
  await first.rename('program/none', 'No change');
  await deliverMessages();
  expect([here.mock.calls.length, there.mock.calls.length]).toEqual([2, 1]);
});

describe('when storage fails', () => {
  it.each([
    ['QuotaExceededError', 'full'],
    ['UnknownError', 'failed'],
  ])('after a %s, old and new work stay readable and the warning lasts', async (error, failure) => {
    const store = await openTab();
    const old = await store.createProgram('Old', { source: 'a' });
    await store.keepVersion(old.id, old.content, 'run');
    await store.updateProgress('pack/step', {});
    expect(store.failure).toBeUndefined();
    const failing = failWrites(error);
    later();
    await store.createProgram('New', { source: 'b' });
    failing.mockRestore();
    later();
    await store.rename(old.id, 'Renamed');
    expect(store.failure).toBe(failure);
    expect(await names(store)).toEqual(['Renamed', 'New']);
    expect(await store.snapshot()).toMatchObject({ versions: { length: 1 }, progress: { length: 1 } });
  });

  it('works without IndexedDB, localStorage and BroadcastChannel', async () => {
    for (const name of ['indexedDB', 'localStorage', 'BroadcastChannel']) vi.stubGlobal(name, undefined);
    const store = await openTab();
    expect(store.failure).toBe('unavailable');
    await store.createProgram('Snake', { source: 'a' });
    expect(await names(store)).toEqual(['Snake']);
  });

  it('gives up on a database that never answers', async () => {
    vi.useFakeTimers();
    vi.spyOn(indexedDB, 'open').mockReturnValue(new IDBOpenDBRequest());
    const opening = openTab();
    await vi.runAllTimersAsync();
    expect((await opening).failure).toBe('unavailable');
  });

  it('makes way for a newer version of the app, and leaves its database alone', async () => {
    const store = await openTab();
    await store.createProgram('Old', { source: 'a' });
    const listener = vi.fn();
    store.subscribe(listener);
    const newer = await openDB('aprinde', DATABASE_VERSION + 1);
    expect(store.failure).toBe('outdated');
    expect(listener).toHaveBeenCalled();
    later();
    await store.createProgram('New', { source: 'b' });
    expect(await names(store)).toEqual(['New', 'Old']);
    expect(await newer.count('works')).toBe(1);
    expect((await openTab()).failure).toBe('outdated');
  });

  it('goes on saving after the site’s data is cleared under it', async () => {
    const store = await openTab();
    await deleteDB('aprinde');
    await store.createProgram('Snake', { source: 'a' });
    expect(store.failure).toBeUndefined();
    expect(await names(await openTab())).toEqual(['Snake']);
  });
});
