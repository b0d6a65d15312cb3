import { readdir } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Negotiator from 'negotiator';
import { chooseCopies, clash } from '../packs/pack-versions.ts';
import { withoutTeacherNotes } from '../packs/teacher-notes/file.ts';
import { phrase, type Phrase } from '../platform/i18n/message.ts';
import { isPackFolder } from './pack-folder.ts';
import { mayHoldPack, PackPlace, readingProblem, type PackOnDisk } from './pack-place.ts';
import { classPacksText as text } from './words/class-packs.ts';

/** Looking works on every system and on network drives, where being told of changes does not. */
const LOOK_EVERY_MS = 1000;

export interface PackListener {
  /** The ids and versions that are served: at the start, and after each change of a pack. */
  onServing(packs: readonly string[]): void;
  /** Each warning comes once, when it becomes true. */
  onWarning(warning: Phrase): void;
}

/** A teacher's folder of packs, which may change while the server runs. The folder may also be one pack. */
export class ClassPacks {
  served: readonly PackOnDisk[] = [];
  private places: readonly PackPlace[] = [];
  private readonly shipped = new Map<string, PackPlace>();
  private lastState?: string;
  private lastWarnings: readonly string[] = [];

  constructor(
    private readonly folder: string,
    private readonly shippedFolder: string,
    private readonly listener: PackListener,
  ) {}

  /** Follows the folder, until the function that it gives is called. */
  watch(onChange?: () => void): () => void {
    let isWatching = true;
    const look = async (): Promise<void> => {
      const before = this.lastState;
      await this.refresh();
      if (isWatching && this.lastState !== before) onChange?.();
      timer.refresh();
    };
    const timer = setTimeout(() => isWatching && void look(), LOOK_EVERY_MS).unref();
    return () => {
      isWatching = false;
    };
  }

  async refresh(): Promise<void> {
    const warnings = await this.readPlaces();
    const copies = this.places.flatMap(({ sound }) => sound ?? []).sort((a, b) => a.changedAt - b.changedAt);
    const shipped = await this.shippedRivalsOf(copies);
    const chosen = chooseCopies([shipped, copies]);
    for (const copy of copies) {
      const winner = chosen.find(({ cover }) => cover.id === copy.cover.id) as PackOnDisk;
      warnings.push(
        ...(copy === winner ? this.warningsOfWinner(copy, shipped) : whyLeftOut(copy, winner, shipped)),
      );
    }
    this.served = chosen.filter((copy) => copies.includes(copy)).sort((a, b) => (a.path < b.path ? -1 : 1));
    this.report(warnings);
  }

  /** Answers requests under `/packs/`, and only from what has been read as a pack. False for any other request. */
  answer(request: IncomingMessage, response: ServerResponse): boolean {
    const [, id, wantsFiles] = /^\/packs\/([a-z0-9-]+|_index)(\.files)?\.json$/.exec(request.url ?? '') ?? [];
    if (!id) return false;
    const index = this.served.map(({ cover, checksum }) => ({
      cover,
      checksum,
      url: `packs/${cover.id}.json`,
      filesUrl: `packs/${cover.id}.files.json`,
    }));
    const copy = this.served.find(({ cover }) => cover.id === id);
    const part = copy && (wantsFiles ? withoutTeacherNotes(copy.files) : copy.pack);
    const value = id === '_index' ? index : part;
    if (!value) return false;
    const json = JSON.stringify(value);
    const compresses = new Negotiator(request).encoding(['gzip']) === 'gzip';
    response.writeHead(200, {
      'Content-Type': 'application/json',
      'Cache-Control': 'no-store',
      ...(compresses && { 'Content-Encoding': 'gzip' }),
    });
    response.end(compresses ? gzipSync(json) : json);
    return true;
  }

  /** Gives what is wrong with them. A folder that cannot be listed keeps the packs that it had. */
  private async readPlaces(): Promise<Phrase[]> {
    const { folder } = this;
    try {
      this.places = await this.findPlaces();
    } catch (error) {
      const warning = this.places.length > 0 ? text.broken : text.skipped;
      return [phrase(warning, { path: folder, problem: readingProblem(folder, error) })];
    }
    for (const place of this.places) await place.refresh();
    return this.places.flatMap(({ path, sound, problem }) =>
      problem ? phrase(sound ? text.broken : text.skipped, { path, problem }) : [],
    );
  }

  /** A folder that has lost its `pack.yaml` is a broken pack, and not one that was taken away. */
  private async findPlaces(): Promise<PackPlace[]> {
    const placeAt = async (path: string): Promise<PackPlace[]> => {
      const known = this.places.find((place) => place.path === path);
      if (known) return [known];
      return (await mayHoldPack(path)) ? [new PackPlace(path)] : [];
    };
    const whole = await placeAt(this.folder);
    if (whole.length > 0) return whole;
    const names = (await readdir(this.folder)).sort();
    return (await Promise.all(names.map((name) => placeAt(join(this.folder, name))))).flat();
  }

  private async shippedRivalsOf(copies: readonly PackOnDisk[]): Promise<PackOnDisk[]> {
    for (const { cover } of copies) {
      const place = new PackPlace(join(this.shippedFolder, cover.id));
      if (this.shipped.has(cover.id) || !(await isPackFolder(place.path))) continue;
      await place.refresh();
      this.shipped.set(cover.id, place);
    }
    return [...this.shipped.values()].flatMap(({ sound }) => sound ?? []);
  }

  private warningsOfWinner(copy: PackOnDisk, shipped: readonly PackOnDisk[]): Phrase[] {
    const { path, cover } = copy;
    const warnings: Phrase[] = [];
    if (shipped.some((other) => other.cover.id === cover.id))
      warnings.push(phrase(text.replacesShipped, { id: cover.id }));
    if (this.served.some((before) => before.path === path && clash(before, copy)))
      warnings.push(phrase(text.changedInPlace, { path, version: cover.version }));
    return warnings;
  }

  private report(warnings: readonly Phrase[]): void {
    for (const warning of warnings)
      if (!this.lastWarnings.includes(JSON.stringify(warning))) this.listener.onWarning(warning);
    this.lastWarnings = warnings.map((warning) => JSON.stringify(warning));
    // A pack that was mended is announced again, even when it is just what it was before.
    const state = this.served.map(({ checksum, changedAt }) => `${checksum} ${changedAt}`).join();
    if (state !== this.lastState)
      this.listener.onServing(this.served.map(({ cover }) => `${cover.id} v${cover.version}`));
    this.lastState = state;
  }
}

/** Nothing is said of a second copy that is just the same. */
function whyLeftOut(copy: PackOnDisk, winner: PackOnDisk, shipped: readonly PackOnDisk[]): Phrase[] {
  const values = {
    path: copy.path,
    version: copy.cover.version,
    other: winner.path,
    higher: winner.cover.version,
  };
  if (shipped.includes(winner)) return [phrase(text.olderThanShipped, values)];
  if (values.version < values.higher) return [phrase(text.older, values)];
  return clash(copy, winner) ? [phrase(text.sameVersion, values)] : [];
}
