import shipped from 'virtual:shipped-packs';
import { refusal } from '../../platform/i18n/user-error.ts';
import { fetchBytes, fetchJson } from '../../platform/load-error.ts';
import { textIn, type Pack, type PackCover, type PackFiles } from '../../packs/pack.ts';
import { chooseCopies, clash, packChecksum } from '../../packs/pack-versions.ts';
import { IMPORTED_PACK_PREFIX } from '../../platform/storage/work.ts';
import { locale } from '../../platform/ui/settings.ts';
import { Observable } from '../../platform/ui/signal.ts';
import { storeReady } from '../../platform/ui/stored.ts';
import type { Text } from '../../packs/field-types.ts';
import { contentField } from '../../platform/storage/content-field.ts';
import { loadShippedPack, type ShippedPack } from './shipped.ts';
import { packListText } from './words/packs.ts';

/** How an imported pack is stored. The cover is there so that the home page need not read the files. */
export interface ImportedPack {
  readonly cover: PackCover;
  readonly files: PackFiles;
}

/** Only this site writes one: no file or link can bring it in. */
export const importedPackField = contentField('answer', (stored) => stored as ImportedPack);

interface ServedPack {
  readonly cover: PackCover;
  readonly checksum: string;
  readonly url: string;
  readonly filesUrl: string;
}

type Entry = (ImportedPack & { readonly checksum: string }) | ServedPack | ShippedPack;

function withChecksum(pack: ImportedPack): Entry {
  return { ...pack, checksum: packChecksum(pack.files) };
}

/** The packs of every source: shipped, served by the classroom's server, given to the class, and imported. */
class PackLibrary extends Observable {
  /** The copy of each pack that is used. */
  entries: readonly Entry[] = shipped;
  /** Every copy that the site itself offers, which no import can remove. */
  offered: readonly Entry[] = shipped;
  /** The packs that the learner's class was given, in the order in which they are shown. */
  classPackIds: readonly string[] = [];
  readonly ready: Promise<void>;
  private given: readonly Entry[] = [];
  private served: Promise<readonly ServedPack[]> = Promise.resolve([]);

  constructor() {
    super();
    this.ready = this.refreshWithServer();
  }

  /** A server that does not answer leaves its packs as they were. */
  refreshWithServer(): Promise<void> {
    const known = this.served;
    this.served = fetchJson<ServedPack[]>('packs/_index.json').catch(() => known);
    return this.refresh();
  }

  /** `own` holds those among them that the teacher wrote. */
  setClassPacks(ids: readonly string[], own: readonly ImportedPack[]): Promise<void> {
    this.classPackIds = ids;
    this.given = own.map(withChecksum);
    return this.refresh();
  }

  async refresh(): Promise<void> {
    const works = await (await storeReady).listWorks();
    const imported = works
      .filter(({ id }) => id.startsWith(IMPORTED_PACK_PREFIX))
      .map(({ content }) => importedPackField.read(content))
      .map(withChecksum);
    this.offered = [...shipped, ...(await this.served), ...this.given];
    const isShipped = ({ cover }: Entry): number =>
      Number(shipped.some((other) => other.cover.id === cover.id));
    const { classPackIds } = this;
    const place = (entry: Entry): number =>
      classPackIds.includes(entry.cover.id)
        ? classPackIds.indexOf(entry.cover.id)
        : classPackIds.length + isShipped(entry);
    // What the teacher gave out comes first.
    this.entries = chooseCopies([this.offered, imported]).sort((a, b) => place(a) - place(b));
    this.notify();
  }
}

export const packLibrary = new PackLibrary();
/** By the checksum of their files. */
const loaded = new Map<string, Pack>();

export function packCovers(): readonly PackCover[] {
  return packLibrary.entries.map(({ cover }) => cover);
}

export function isImported(id: string): boolean {
  return packLibrary.entries.some((entry) => entry.cover.id === id && !packLibrary.offered.includes(entry));
}

/** Whether the imported copy that is used hides other lessons of the same version. */
export function hidesOtherLessons(id: string): boolean {
  const used = packLibrary.entries.find(({ cover }) => cover.id === id);
  return !!used && chooseCopies([packLibrary.offered]).some((offered) => clash(used, offered));
}

export async function findPack(id: string): Promise<Entry | undefined> {
  const find = (): Entry | undefined => packLibrary.entries.find(({ cover }) => cover.id === id);
  await packLibrary.ready;
  // Another tab may have imported it, or the teacher may have begun to serve it.
  if (!find()) await packLibrary.refreshWithServer();
  return find();
}

async function entryOf(id: string): Promise<Entry> {
  const entry = await findPack(id);
  if (!entry) throw refusal(packListText.noSuchPack);
  return entry;
}

async function packOf(entry: Entry): Promise<Pack> {
  if ('files' in entry) return (await import('../../steps/read-pack.ts')).readPackOrRefuse(entry.files);
  return 'filesUrl' in entry ? fetchJson<Pack>(entry.url) : loadShippedPack(entry);
}

export async function loadPack(id: string): Promise<Pack> {
  // It is nearly always the shipped pack that is meant, so that is fetched while the library is still opening.
  const likely = shipped.find(({ cover }) => cover.id === id);
  const early = likely && loadShippedPack(likely).catch(() => undefined);
  const entry = await entryOf(id);
  const pack =
    loaded.get(entry.checksum) ?? (entry === likely ? await early : undefined) ?? (await packOf(entry));
  loaded.set(entry.checksum, pack);
  return pack;
}

export async function loadPackFiles(id: string): Promise<PackFiles> {
  const entry = await entryOf(id);
  if ('files' in entry) return entry.files;
  if ('filesUrl' in entry) return fetchJson(entry.filesUrl);
  const [pack, delta, { filesFromDelta }] = await Promise.all([
    loadShippedPack(entry),
    fetchBytes(entry.filesDeltaUrl),
    import('../../packs/pack-delta.ts'),
  ]);
  return filesFromDelta(pack, new Uint8Array(delta));
}

/** A pack's text in the reader's language. */
export function local(text: Text): string {
  return textIn(text, locale.value).trim();
}
