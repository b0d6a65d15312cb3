import { fingerprint, type Edit } from './edit.ts';
import type { NewVersion } from './history.ts';
import { shortName } from './limits.ts';
import type { Store } from './store.ts';
import { contentText, randomId, timeAfter, type Content, type VersionReason } from './work.ts';

export interface NewWork {
  readonly name: string;
  readonly content: Content;
  /** Stored in the same write as the work. */
  readonly versions?: readonly NewVersion[];
}

export interface AutosaveListener {
  /** Another tab or an import changed the work while nothing was unsaved here. `content` has followed. */
  readonly onOutsideChange?: (content: Content) => void;
  /** Both tabs edited. This tab's text stands, and the other is now an `other-tab` version. */
  readonly onConflict?: () => void;
  readonly onRename?: (name: string) => void;
}

/** Keeps one work saved while an editor has it open. */
export class Autosave {
  private readonly listeners = new Set<AutosaveListener>();
  private readonly editor = randomId();
  private sequence = 0;
  private savedSequence = 0;
  private changedAt = 0;
  /** `content` as it was when given, so that an object changed in place is still seen to differ. */
  private text: string;
  private base: string;
  /** Where the present text comes from. */
  private origin: 'opened' | 'typed' | 'other-tab' = 'opened';
  private replaced: NewVersion[] = [];
  private saving: Promise<void> | undefined;
  private endPause: (() => void) | undefined;
  /** Whether the next write must not wait: someone waits for it, or the journal lacks the edit. */
  private isUrgent = false;
  private unsubscribe: (() => void) | undefined;

  private constructor(
    readonly store: Store,
    readonly id: string,
    private draft: NewWork,
    private renamedAt: number | undefined,
    private readonly pauseMs: number,
  ) {
    this.text = contentText(draft.content);
    this.base = fingerprint(draft.content);
    this.unsubscribe = store.subscribe(() => void this.follow());
  }

  /**
   * `defaults` serve when nothing is stored. Nothing is written until the first change. For a work too big to write
   * at each keystroke, `pauseMs` is how long a change may be in the journal alone.
   */
  static async open(store: Store, id: string, defaults: NewWork, pauseMs = 0): Promise<Autosave> {
    const stored = await store.getWork(id);
    const { name, content } = stored ?? defaults;
    const autosave = new Autosave(store, id, { name, content }, stored?.renamedAt, pauseMs);
    if (!stored) autosave.replaced = [...(defaults.versions ?? [])];
    return autosave;
  }

  get content(): Content {
    return this.draft.content;
  }

  get name(): string {
    return this.draft.name;
  }

  /** Returns the function that ends the listening. */
  listen(listener: AutosaveListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** By the time this returns, the content would survive the death of the tab. */
  change(content: Content): void {
    const text = contentText(content);
    if (text === this.text) return;
    if (this.origin === 'other-tab') this.setAside('other-tab');
    this.draft = { name: this.name, content };
    this.text = text;
    this.origin = 'typed';
    this.startSaving();
  }

  /** As safe as `change`. It leaves the time of the content alone. */
  rename(name: string): void {
    if (shortName(name) === this.name) return;
    this.draft = { name: shortName(name), content: this.content };
    this.renamedAt = timeAfter(this.renamedAt);
    this.startSaving();
  }

  /** Stores a work that is still its untouched default. */
  async create(): Promise<void> {
    if (!(await this.store.getWork(this.id))) this.startSaving();
    await this.flush();
  }

  /** Changes the content at once, and keeps the old one as a version in the same write. */
  replace(content: Content, reason: VersionReason): Promise<void> {
    if (contentText(content) !== this.text) this.setAside(reason);
    this.change(content);
    return this.flush();
  }

  /** Does nothing for a work that is still its untouched default. */
  async keepVersion(reason: VersionReason): Promise<void> {
    const content = this.frozenContent();
    await this.flush();
    if (await this.store.getWork(this.id)) await this.store.keepVersion(this.id, content, reason);
  }

  /** Resolves when every change so far is in the store. */
  async flush(): Promise<void> {
    if (this.saving) this.hurry();
    await this.saving;
  }

  /** No listener is called after this. */
  close(): Promise<void> {
    this.unsubscribe?.();
    this.unsubscribe = undefined;
    this.listeners.clear();
    return this.flush();
  }

  private startSaving(): void {
    this.sequence++;
    this.changedAt = Date.now();
    const isNoted = this.store.journal?.note(this.unsavedEdit(this.content));
    if (!isNoted) this.hurry();
    this.saving ??= this.saveAll();
  }

  private hurry(): void {
    this.isUrgent = true;
    this.endPause?.();
  }

  private pause(): Promise<void> {
    return new Promise((resolve) => {
      this.endPause = resolve;
      setTimeout(resolve, this.pauseMs);
    });
  }

  private frozenContent(): Content {
    return JSON.parse(this.text) as Content;
  }

  private setAside(reason: VersionReason): void {
    this.replaced = [...this.replaced, { id: randomId(), reason, content: this.frozenContent() }];
  }

  private unsavedEdit(content: Content): Edit {
    const { id: workId, editor, sequence, changedAt: at, name, renamedAt, base, replaced } = this;
    return { workId, editor, sequence, at, name, renamedAt, content, base, replaced };
  }

  /** One write at a time; whatever is typed during it goes into the next. */
  private async saveAll(): Promise<void> {
    let conflict = false;
    try {
      while (this.savedSequence < this.sequence) {
        if (this.pauseMs > 0 && !this.isUrgent) await this.pause();
        const edit = this.unsavedEdit(this.frozenContent());
        if ((await this.store.save(edit)).conflict) conflict = true;
        this.savedSequence = edit.sequence;
        // Without the disk, the journal must go on describing everything since the last real save.
        if (this.store.failure) continue;
        this.base = fingerprint(edit.content);
        this.replaced = this.replaced.slice(edit.replaced.length);
      }
    } finally {
      this.saving = undefined;
      this.isUrgent = false;
    }
    if (conflict) for (const listener of this.listeners) listener.onConflict?.();
  }

  private async follow(): Promise<void> {
    const { sequence } = this;
    await this.saving;
    const stored = await this.store.getWork(this.id);
    // After a newer change the answer is stale, and saving that change leads here again.
    if (!stored || sequence !== this.sequence || !this.unsubscribe) return;

    this.renamedAt = stored.renamedAt;
    if (stored.name !== this.name) {
      this.draft = { name: stored.name, content: this.content };
      for (const listener of this.listeners) listener.onRename?.(stored.name);
    }
    const text = contentText(stored.content);
    if (text === this.text) return;
    // An import has already kept the text that it replaced; another editor may not have.
    const byEditor = stored.savedBy !== undefined;
    if (byEditor && this.origin === 'typed') {
      void this.store.keepVersion(this.id, this.frozenContent(), 'other-tab');
    }
    this.draft = { name: stored.name, content: stored.content };
    this.text = text;
    this.base = fingerprint(stored.content);
    this.origin = byEditor ? 'other-tab' : 'opened';
    for (const listener of this.listeners) listener.onOutsideChange?.(stored.content);
  }
}
