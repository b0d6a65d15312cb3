import { join } from 'node:path';
import { chooseCopies } from '../../packs/pack-versions.ts';
import { ID_PATTERN } from '../../packs/limits.ts';
import { coverOf, type Pack, type PackCover, type PackFiles } from '../../packs/pack.ts';
import { readPackOrRefuse } from '../../steps/read-pack.ts';
import { packFoldersIn, readPackFolder } from '../pack-folder.ts';
import type { GivenPacks } from './store/given-packs.ts';

export interface FoundPack {
  readonly cover: PackCover;
  readonly pack: Pack;
  readonly files: PackFiles;
}

export interface SitePacks {
  readonly shippedFolder: string;
  /** Those of `--packs`, as they are now. */
  readonly served: () => readonly FoundPack[];
}

const PARSED_PACKS = 20;

export function foundPack(files: PackFiles): FoundPack {
  const pack = readPackOrRefuse(files);
  return { cover: coverOf(pack), pack, files };
}

/** Finds the copy of a pack that a class works on, as its learners' browsers do. */
export class PackFinder {
  private readonly shipped = new Map<string, FoundPack>();
  /** Teachers' own packs by their fingerprints, the least recently used first. */
  private readonly parsed = new Map<string, FoundPack>();

  private constructor(
    private readonly given: GivenPacks,
    private readonly served: SitePacks['served'],
    private readonly shippedFiles: ReadonlyMap<string, PackFiles>,
  ) {}

  static async open(given: GivenPacks, { shippedFolder, served }: SitePacks): Promise<PackFinder> {
    const ids = await packFoldersIn(shippedFolder);
    const files = await Promise.all(
      ids.map(async (id) => [id, await readPackFolder(join(shippedFolder, id))] as const),
    );
    return new PackFinder(given, served, new Map(files));
  }

  /** Without a class, among the packs that come with the site. */
  find(packId: string, classroomId?: string): FoundPack | undefined {
    if (!ID_PATTERN.test(packId)) return undefined;
    const copies = [
      this.shippedPack(packId),
      this.served().find(({ cover }) => cover.id === packId),
      classroomId === undefined ? undefined : this.ownPack(packId, classroomId),
    ];
    return chooseCopies(copies.map((copy) => (copy ? [copy] : [])))[0];
  }

  private shippedPack(id: string): FoundPack | undefined {
    const files = this.shippedFiles.get(id);
    if (files && !this.shipped.has(id)) this.shipped.set(id, foundPack(files));
    return this.shipped.get(id);
  }

  private ownPack(packId: string, classroomId: string): FoundPack | undefined {
    const fingerprint = this.given.of(classroomId).find(({ cover }) => cover.id === packId)?.fingerprint;
    if (fingerprint === undefined) return undefined;
    const found = this.parsed.get(fingerprint) ?? foundPack(this.given.filesOf(classroomId, packId) ?? {});
    this.parsed.delete(fingerprint);
    this.parsed.set(fingerprint, found);
    for (const oldest of [...this.parsed.keys()].slice(0, -PARSED_PACKS)) this.parsed.delete(oldest);
    return found;
  }
}
