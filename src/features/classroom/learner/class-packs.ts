import { packLibrary, type ImportedPack } from '../../pack-library/pack-library.ts';
import { callServer, ignoreServerFailure } from '../api/call-server.ts';
import type { GivenPack } from '../api/model.ts';
import type { ClassroomLink } from './classroom-link.ts';

interface KeptPack extends ImportedPack {
  readonly fingerprint: string;
}

/** Hands the class's packs to the library. A teacher's own is kept here, for when the server is away. */
export class ClassPacks {
  /** The library has all that could be had of the packs that were last heard of. */
  ready: Promise<void> = Promise.resolve();
  private followed?: string;

  constructor(private readonly link: ClassroomLink) {
    link.subscribe(() => this.follow());
  }

  private follow(): void {
    const packs = this.link.view?.packs ?? [];
    const wanted = JSON.stringify(packs);
    if (wanted === this.followed) return;
    this.followed = wanted;
    this.ready = this.ready.then(async () => {
      const copies = await Promise.all(packs.map((pack) => this.copyOf(pack)));
      await packLibrary.setClassPacks(
        packs.map(({ cover }) => cover.id),
        copies.flatMap((copy) => copy ?? []),
      );
    });
  }

  private async copyOf({ cover, fingerprint }: GivenPack): Promise<KeptPack | undefined> {
    if (fingerprint === undefined) return undefined;
    const { store, members } = this.link;
    const key = `classroom/pack/${cover.id}`;
    const kept = await store.getNote<KeptPack>(key);
    if (kept?.fingerprint === fingerprint) return kept;
    const files = await callServer('myPack', { packId: cover.id }, { token: members[0]?.token }).catch(
      ignoreServerFailure,
    );
    if (!files) {
      // The next word from the server is a reason to try again.
      this.followed = undefined;
      return kept;
    }
    const pack = { cover, files, fingerprint };
    await store.setNote(key, pack);
    return pack;
  }
}
