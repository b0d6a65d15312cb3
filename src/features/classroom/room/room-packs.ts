import type { Pack } from '../../../packs/pack.ts';
import type { GivenPack } from '../api/model.ts';
import { callAsTeacher } from '../teacher/sign-in.ts';

interface Loading {
  readonly copy: string;
  readonly ready: Promise<Pack>;
  pack?: Pack;
  error?: unknown;
}

/** The packs that a class is marked against, as the server has them. Each is fetched when it is first needed. */
export class RoomPacks {
  private readonly byId = new Map<string, Loading>();

  constructor(
    private readonly classroomId: string,
    private readonly given: () => readonly GivenPack[],
    private readonly onLoad: () => void,
  ) {}

  /** Nothing until it has come. */
  get(packId: string | undefined): Pack | undefined {
    return packId === undefined ? undefined : this.loadingOf(packId).pack;
  }

  errorOf(packId: string): unknown {
    return this.loadingOf(packId).error;
  }

  load(packId: string): Promise<Pack> {
    if (this.errorOf(packId)) this.byId.delete(packId);
    return this.loadingOf(packId).ready;
  }

  /** Lets those that failed be fetched again. */
  forgetFailures(): void {
    for (const [id, { error }] of this.byId) if (error) this.byId.delete(id);
  }

  private loadingOf(packId: string): Loading {
    const copy = this.given().find(({ cover }) => cover.id === packId)?.fingerprint ?? '';
    const known = this.byId.get(packId);
    if (known?.copy === copy) return known;
    const loading: Loading = { copy, ready: this.fetch(packId) };
    this.byId.set(packId, loading);
    void loading.ready
      .then(
        (pack) => Object.assign(loading, { pack }),
        (error: unknown) => Object.assign(loading, { error }),
      )
      .then(this.onLoad);
    return loading;
  }

  private async fetch(packId: string): Promise<Pack> {
    const [files, { readPackOrRefuse }] = await Promise.all([
      callAsTeacher('classroomPack', { classroomId: this.classroomId, packId }),
      import('../../../steps/read-pack.ts'),
    ]);
    return readPackOrRefuse(files);
  }
}
