import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { packFilesFrom } from '../../packs/pack-file.ts';
import { isPackPath } from '../../packs/pack-files.ts';
import { chooseCopies } from '../../packs/pack-versions.ts';
import { ID_PATTERN } from '../../packs/limits.ts';
import { coverOf } from '../../packs/cover.ts';
import type { Pack, PackCover, PackFiles, Step } from '../../packs/pack.ts';
import { packOfProgress, progressId } from '../../platform/storage/work.ts';
import { readPackOrRefuse } from '../../steps/read-pack.ts';
import { RecentCache } from '../../platform/recent-cache.ts';
import type { GivenPacks } from './store/given-packs.ts';

export interface FoundPack {
  readonly cover: PackCover;
  readonly pack: Pack;
  readonly files: PackFiles;
}

export interface FoundStep {
  /** `<pack>/<step>` */
  readonly id: string;
  readonly pack: Pack;
  readonly step: Step;
}

export interface SitePacks {
  readonly shippedFolder: string;
  /** The tests that come with the site as models. */
  readonly modelFolder?: string;
  /** Those of `--packs`, as they are now. */
  readonly served: () => readonly FoundPack[];
}

const PARSED_PACKS = 20;

export function foundPack(files: PackFiles): FoundPack {
  const pack = readPackOrRefuse(files);
  return { cover: coverOf(pack), pack, files };
}

/** Read when first needed, by a call that cannot await. Our own files are plain UTF-8. */
function shippedFiles(folder: string): PackFiles {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter(isPackPath);
  return packFilesFrom(
    Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')])),
  );
}

function packsIn(folder: string): FoundPack[] {
  return readdirSync(folder)
    .filter((name) => existsSync(join(folder, name, 'pack.yaml')))
    .map((name) => foundPack(shippedFiles(join(folder, name))));
}

/** Finds the copy of a pack that a class works on, as its learners' browsers do. */
export class PackFinder {
  private readonly shipped = new Map<string, FoundPack>();
  /** Teachers' own packs by their fingerprints. */
  private readonly parsed = new RecentCache<FoundPack>(PARSED_PACKS);
  private models?: readonly FoundPack[];

  constructor(
    private readonly given: GivenPacks,
    private readonly site: SitePacks,
  ) {}

  /** The packs besides the shipped ones that anyone can read: those of `--packs`, and the model tests. */
  get otherPublic(): readonly FoundPack[] {
    const { modelFolder } = this.site;
    this.models ??= modelFolder === undefined ? [] : packsIn(modelFolder);
    return [...this.site.served(), ...this.models];
  }

  /** Without a class, among the packs that come with the site. */
  find(packId: string, classroomId?: string): FoundPack | undefined {
    if (!ID_PATTERN.test(packId)) return undefined;
    const copies = [
      this.shippedPack(packId),
      this.site.served().find(({ cover }) => cover.id === packId),
      classroomId === undefined ? undefined : this.ownPack(packId, classroomId),
    ];
    return chooseCopies(copies.map((copy) => (copy ? [copy] : [])))[0];
  }

  /** Passes over the ids that name no step which the server has. */
  findSteps(ids: Iterable<string>, classroomId: string): FoundStep[] {
    const wanted = new Set(ids);
    return [...new Set([...wanted].map(packOfProgress))].flatMap((packId) => {
      const pack = this.find(packId, classroomId)?.pack;
      const steps = pack?.steps.map((step) => ({ id: progressId(packId, step.id), pack, step })) ?? [];
      return steps.filter(({ id }) => wanted.has(id));
    });
  }

  private shippedPack(id: string): FoundPack | undefined {
    const folder = join(this.site.shippedFolder, id);
    if (!this.shipped.has(id) && existsSync(join(folder, 'pack.yaml')))
      this.shipped.set(id, foundPack(shippedFiles(folder)));
    return this.shipped.get(id);
  }

  private ownPack(packId: string, classroomId: string): FoundPack | undefined {
    const fingerprint = this.given.fingerprintOf(classroomId, packId);
    if (fingerprint === undefined) return undefined;
    return this.parsed.get(fingerprint, () => foundPack(this.given.filesOf(classroomId, packId) ?? {}));
  }
}
