import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { Autosave } from '../../../src/platform/storage/autosave.ts';
import { Journal } from '../../../src/platform/storage/journal.ts';
import { deliverMessages, failWrites, freeze, history, later, localItems, newProfile } from './browser.ts';
import {
  openEditor,
  openTab,
  recoverableSources,
  settle,
  storedSource,
  useBrowser,
  WORK_ID,
} from './browser.ts';

useBrowser();

describe('one tab', () => {
  it('writes nothing until the first change', async () => {
    const { store, editor } = await openEditor();
    editor.change({ source: 'starter' });
    await editor.keepVersion('run');
    expect(localItems.size).toBe(0);
    await editor.close();
    expect(await store.listWorks()).toEqual([]);
    expect(await history(store)).toEqual([]);
  });

  it('saves a burst of keystrokes in two writes and empties the journal', async () => {
    const { store, editor } = await openEditor();
    for (const source of ['a', 'ab', 'abc', 'abcd']) editor.change({ source });
    await editor.keepVersion('run');
    expect(await store.getWork(WORK_ID)).toMatchObject({ name: 'Grila', revision: 2 });
    expect(localItems.size).toBe(0);
    expect((await openEditor()).editor.content).toEqual({ source: 'abcd' });
    expect(await history(store)).toEqual(['run: abcd']);
    expect(await store.listPrograms()).toEqual([]);
  });

  it('notices a design that was changed in place', async () => {
    const { store, editor } = await openEditor();
    const content = { source: '', design: { rows: [1] } };
    editor.change(content);
    content.design.rows.push(2);
    editor.change(content);
    await editor.flush();
    expect((await store.getWork(WORK_ID))?.content.design).toEqual({ rows: [1, 2] });
  });

  it('keeps the attempt through a reset and a reload', async () => {
    const { editor } = await openEditor();
    editor.change({ source: 'attempt' });
    await editor.replace({ source: 'starter' }, 'reset');
    const reloaded = await openTab();
    expect(await storedSource(reloaded)).toBe('starter');
    expect(await history(reloaded)).toEqual(['reset: attempt']);
  });

  it('follows a rename and does not undo it', async () => {
    const { store, editor } = await openEditor();
    const onRename = vi.fn();
    editor.listen({ onRename });
    editor.change({ source: 'a' });
    await store.rename(WORK_ID, 'Tabla');
    editor.change({ source: 'ab' });
    await settle();
    expect(onRename).toHaveBeenCalledExactlyOnceWith('Tabla');
    expect(await store.getWork(WORK_ID)).toMatchObject({ name: 'Tabla', content: { source: 'ab' } });
  });

  it('brings a removed work back by typing, but not by a late save', async () => {
    const { store, editor } = await openEditor();
    editor.change({ source: 'a' });
    editor.change({ source: 'ab' });
    await store.remove(WORK_ID);
    await editor.flush();
    expect(await store.listRemoved()).toMatchObject([{ content: { source: 'ab' } }]);
    later();
    editor.change({ source: 'abc' });
    await editor.flush();
    expect(await store.listRemoved()).toEqual([]);
  });

  it('saves when localStorage is full', async () => {
    vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
      throw new DOMException('full', 'QuotaExceededError');
    });
    const { editor } = await openEditor();
    editor.change({ source: 'a' });
    await editor.flush();
    expect(await storedSource(await openTab())).toBe('a');
  });
});

describe('a work that pauses between writes', () => {
  async function openPausing() {
    vi.useFakeTimers({ toFake: ['Date', 'setTimeout'] });
    const store = await openTab();
    const editor = await Autosave.open(store, WORK_ID, { name: 'Pack', content: { source: '' } }, 1000);
    return { store, editor };
  }

  it('is written during steady typing, and has the rest in the journal', async () => {
    const { store, editor } = await openPausing();
    for (const source of ['a', 'ab', 'abc', 'abcd']) {
      editor.change({ source });
      await vi.advanceTimersByTimeAsync(400);
      await settle();
    }
    expect(await store.getWork(WORK_ID)).toMatchObject({ content: { source: 'abc' }, revision: 1 });
    expect(await storedSource(await openTab())).toBe('abcd');
  });

  it('does not pause when it is flushed, or when the journal is full', async () => {
    const { store, editor } = await openPausing();
    editor.change({ source: 'a' });
    await editor.flush();
    expect(await storedSource(store)).toBe('a');
    vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
      throw new DOMException('full', 'QuotaExceededError');
    });
    editor.change({ source: 'ab' });
    expect(await storedSource(store)).toBe('ab');
  });
});

describe('a killed tab', () => {
  it('loses no keystroke', async () => {
    const { store, editor } = await openEditor();
    editor.change({ source: '// comment' });
    await editor.flush();
    freeze(store);
    editor.change({ source: '// comment\nwhile (true) {}' });
    const reopened = await openTab();
    expect(await recoverableSources(reopened)).toEqual(['// comment\nwhile (true) {}']);
    expect(localItems.size).toBe(0);
  });

  it('loses no letter of a name', async () => {
    const { store, editor } = await openEditor();
    await editor.create();
    freeze(store);
    editor.rename('Tab');
    editor.rename('Tabla');
    expect(await (await openTab()).getWork(WORK_ID)).toMatchObject({ name: 'Tabla', revision: 1 });
  });

  it('loses nothing in the middle of a reset', async () => {
    const { store, editor } = await openEditor();
    freeze(store);
    editor.change({ source: 'attempt' });
    void editor.replace({ source: 'starter' }, 'reset');
    editor.change({ source: 'starter!' });
    expect(await recoverableSources(await openTab())).toEqual(['starter!', 'attempt']);
  });

  it('does not overwrite what another tab typed later', async () => {
    const [killed, alive] = [await openEditor(), await openEditor()];
    freeze(killed.store);
    killed.editor.change({ source: 'early' });
    later();
    alive.editor.change({ source: 'late' });
    await alive.editor.flush();
    expect(await recoverableSources(await openTab())).toEqual(['late', 'early']);
  });

  it('has its journal ignored when a later edit of its own was saved', async () => {
    const { store, editor } = await openEditor();
    editor.change({ source: 'a' });
    const [stale] = new Journal('aprinde.v1.journal.').edits();
    editor.change({ source: 'ab' });
    await editor.flush();
    await store.save(stale!, 'journal');
    expect(await recoverableSources(store)).toEqual(['ab']);
  });

  it('is recovered after the disk was full', async () => {
    const { store, editor } = await openEditor();
    editor.change({ source: 'saved' });
    await editor.flush();
    const failure = failWrites('QuotaExceededError');
    await editor.replace({ source: 'starter' }, 'reset');
    editor.change({ source: 'unsaved' });
    await editor.flush();
    expect([store.failure, await storedSource(store)]).toEqual(['full', 'unsaved']);
    failure.mockRestore();
    expect(await recoverableSources(await openTab())).toEqual(['unsaved', 'saved']);
  });

  it('is recovered without IndexedDB, from a journal that does not grow', async () => {
    vi.stubGlobal('indexedDB', undefined);
    for (let visit = 0; visit < 4; visit++) {
      const { editor } = await openEditor();
      for (const key of 'ab') {
        later();
        editor.change({ source: editor.content.source + key });
        await editor.flush();
      }
    }
    expect(await storedSource(await openTab())).toBe('starterabababab');
    expect(localItems.size).toBe(1);
  });

  it.each(['{"workId":', 'null', '{}', '{"content":{"source":1},"replaced":[]}'])(
    'does not trip over the journal note %s',
    async (note) => {
      localItems.set('aprinde.v1.journal.x', note);
      const store = await openTab();
      expect([store.failure, await store.listWorks()]).toEqual([undefined, []]);
    },
  );
});

describe('two tabs', () => {
  it('shows an untouched tab what the other saves, and it writes nothing on closing', async () => {
    const [writer, reader] = [await openEditor(), await openEditor()];
    const readerOnOutsideChange = vi.fn();
    reader.editor.listen({ onOutsideChange: readerOnOutsideChange });
    writer.editor.change({ source: 'new' });
    await writer.editor.flush();
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    await deliverMessages();
    await reader.editor.close();
    expect(readerOnOutsideChange).toHaveBeenCalledExactlyOnceWith({ source: 'new' });
    expect(put).not.toHaveBeenCalled();
  });

  it('leaves the newer text alone when a tab that has slept renames the work', async () => {
    const [awake, asleep] = [await openEditor(), await openEditor()];
    awake.editor.change({ source: 'new' });
    await awake.editor.flush();
    asleep.editor.rename('Tabla');
    await settle();
    expect(await awake.store.getWork(WORK_ID)).toMatchObject({ name: 'Tabla', content: { source: 'new' } });
    expect(asleep.editor.content.source).toBe('new');
  });

  it('keeps both texts when both edit at once', async () => {
    const [first, second] = [await openEditor(), await openEditor()];
    const firstOnConflict = vi.fn();
    first.editor.listen({ onConflict: firstOnConflict });
    const secondOnConflict = vi.fn();
    second.editor.listen({ onConflict: secondOnConflict });
    first.editor.change({ source: 'first' });
    await first.editor.flush();
    second.editor.change({ source: 'second' });
    await second.editor.flush();
    await deliverMessages();
    expect(secondOnConflict).toHaveBeenCalledOnce();
    expect(firstOnConflict).not.toHaveBeenCalled();
    expect(first.editor.content.source).toBe('second');
    expect(await history(first.store)).toEqual(['other-tab: first']);
  });

  it('keeps the text of a closed tab when the other types over it', async () => {
    const [first, second] = [await openEditor(), await openEditor()];
    const secondOnConflict = vi.fn();
    second.editor.listen({ onConflict: secondOnConflict });
    first.editor.change({ source: 'first' });
    await first.editor.close();
    await deliverMessages();
    second.editor.change({ source: 'second' });
    await second.editor.flush();
    expect(await recoverableSources(second.store)).toEqual(['second', 'first']);
    expect(secondOnConflict).not.toHaveBeenCalled();
  });

  it('keeps its text when a tab opened later types over it', async () => {
    const first = await openEditor();
    first.editor.change({ source: 'first' });
    await first.editor.flush();
    const second = await openEditor();
    second.editor.change({ source: 'second' });
    await second.editor.flush();
    await deliverMessages();
    expect(await recoverableSources(first.store)).toEqual(['second', 'first']);
  });

  it('can recover the last text of each, however typing, messages and kills interleave', async () => {
    const action = fc.constantFrom('type', 'type', 'type', 'save', 'hear', 'kill', 'open another');
    const steps = fc.array(fc.tuple(fc.constantFrom(0, 1), action), { maxLength: 25, size: 'max' });
    const property = fc.asyncProperty(steps, async (script) => {
      newProfile();
      const tabs = [await openEditor(), await openEditor()];
      const lastTyped = new Map<number, string>();
      const killed = new Set<number>();
      for (const [index, [tab, action]] of script.entries()) {
        later();
        const { store, editor } = tabs[tab]!;
        if (action === 'hear') await deliverMessages();
        if (action === 'open another') await openTab();
        if (killed.has(tab)) continue;
        if (action === 'save') await editor.flush();
        if (action === 'kill') {
          freeze(store);
          void editor.close();
          killed.add(tab);
        }
        if (action === 'type' || action === 'kill') {
          lastTyped.set(tab, `text ${index}`);
          editor.change({ source: `text ${index}` });
        }
      }
      await settle();
      const recoverable = await recoverableSources(await openTab());
      expect(recoverable).toEqual(expect.arrayContaining([...lastTyped.values()]));
    });
    await fc.assert(property, { seed: 20250915, numRuns: 200 });
  });
});
