import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, vi } from 'vitest';
import { Autosave } from '../../../src/platform/storage/autosave.ts';
import { openStore, type Store } from '../../../src/platform/storage/store.ts';

export const START = Date.UTC(2025, 8, 15, 8);
export const WORK_ID = 'lesson/x-si-0/grila';

/** What the profile's localStorage holds. */
export const localItems = new Map<string, string>();
const channels = new Set<FakeChannel>();
let stores: Store[] = [];

/** Holds messages back until `deliverMessages`, so that a test decides what each tab knows. */
class FakeChannel {
  onmessage: ((event) => void) | undefined;
  mail = [];

  constructor() {
    channels.add(this);
  }

  postMessage(data) {
    for (const channel of channels) if (channel !== this) channel.mail.push(data);
  }

  close() {
    channels.delete(this);
  }
}

/** A browser profile with nothing in it. */
export function newProfile() {
  localItems.clear();
  channels.clear();
  stores = [];
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('BroadcastChannel', FakeChannel);
  vi.stubGlobal('localStorage', storageOver(localItems));
}

/** Gives each test a new profile and a clock that stands still. */
export function useBrowser() {
  beforeEach(() => {
    vi.useFakeTimers({ toFake: ['Date'], now: START });
    newProfile();
  });
  afterEach(() => {
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
    vi.useRealTimers();
  });
}

export function later(ms = 1000) {
  vi.setSystemTime(Date.now() + ms);
}

export async function openTab() {
  const store = await openStore();
  stores.push(store);
  return store;
}

export async function openEditor(id = WORK_ID) {
  const store = await openTab();
  const editor = await Autosave.open(store, id, { name: 'Grila', content: { source: 'starter' } });
  return { store, editor };
}

/** A store runs its jobs in order, so a read ends after every job that came before it. */
export async function settle() {
  for (let round = 0; round < 3; round++) await Promise.all(stores.map((store) => store.getWork('')));
}

export async function deliverMessages() {
  for (const channel of channels) {
    for (const data of channel.mail.splice(0)) channel.onmessage?.({ data });
  }
  await settle();
}

/** From now on nothing of this tab reaches IndexedDB, as when it is killed in the middle of a write. */
export function freeze(store: Store) {
  vi.spyOn(store, 'save').mockReturnValue(new Promise(() => {}));
}

export function failWrites(errorName: string) {
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('refused', errorName);
  });
}

export async function storedSource(store: Store, id = WORK_ID) {
  return (await store.getWork(id))?.content.source;
}

/** Versions as `reason: source`, newest first. */
export async function history(store: Store, id = WORK_ID) {
  return (await store.listVersions(id)).map(({ reason, content }) => `${reason}: ${content.source}`);
}

export async function recoverableSources(store: Store, id = WORK_ID) {
  const versions = await store.listVersions(id);
  return [await storedSource(store, id), ...versions.map(({ content }) => content.source)];
}

/** The sessionStorage of a new tab. */
export function newTabMemory() {
  vi.stubGlobal('sessionStorage', storageOver(new Map()));
}

function storageOver(items: Map<string, string>) {
  return {
    get length() {
      return items.size;
    },
    key: (index: number) => [...items.keys()][index] ?? null,
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
    removeItem: (key: string) => items.delete(key),
  };
}
