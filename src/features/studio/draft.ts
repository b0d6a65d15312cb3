import type { Locale } from '../../platform/i18n/locale.ts';
import { studioText } from './words/studio.ts';
import { expandDiffs } from '../../packs/expand-diffs.ts';
import type { PackFiles } from '../../packs/pack.ts';
import { Autosave } from '../../platform/storage/autosave.ts';
import { randomId, type Content, type Work } from '../../platform/storage/work.ts';
import { PACK_YAML } from '../../packs/editing/draft-files.ts';
import { UndoStack } from '../../platform/undo-stack.ts';
import { versionOf } from './model/new-pack.ts';
import { stampOf, withVersionAtLeast } from './model/versions.ts';
import { languagesOf, shownIn } from '../../packs/editing/texts.ts';
import { readField } from '../../packs/editing/yaml-edit.ts';
import { toast } from '../../platform/ui/ap-toasts.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { Observable } from '../../platform/ui/signal.ts';
import { storeReady } from '../../platform/ui/stored.ts';
import { workbenchText } from '../../workbench/words/workbench.ts';
import { DRAFT_PREFIX, draftField, givenOutField, type GivenOut } from '../../packs/draft-field.ts';
import type { EditedPack } from '../../steps/kit/forms/step-editing.ts';
import { contentOf } from '../../platform/storage/content-field.ts';

/** The journal has each keystroke at once. Writing the whole pack to the database as often would slow the typing. */
const SAVE_AFTER_MS = 2000;
/** A pack is never run, so its versions are kept by the clock: before the first change, and then this often. */
const VERSION_EVERY_MS = 10 * 60_000;

export function isDraft({ id }: Work): boolean {
  return id.startsWith(DRAFT_PREFIX);
}

export function draftKey({ id }: Pick<Work, 'id'>): string {
  return id.slice(DRAFT_PREFIX.length);
}

export function titleOf(files: PackFiles): string {
  return shownIn(readField(files, PACK_YAML, ['title']), locale.value) || t(studioText.untitled);
}

/** A pack while it is being written: its files, their history and their saving. */
export class Draft extends Observable implements EditedPack {
  private static readonly opened = new Map<string, Promise<Draft>>();

  private readonly history: UndoStack<PackFiles>;
  givenOut: GivenOut | undefined;
  private chosenLanguage?: Locale;
  private versionKeptAt = -Infinity;

  private constructor(
    readonly key: string,
    readonly autosave: Autosave,
  ) {
    super();
    this.history = new UndoStack(draftField.read(autosave.content));
    this.givenOut = givenOutField.read(autosave.content);
    autosave.listen({
      onOutsideChange: (content) => this.follow(content),
      onConflict: () => toast(t(studioText.otherTab)),
    });
    for (const event of ['blur', 'hashchange']) addEventListener(event, () => this.flush());
  }

  /** A draft stays open for as long as the tab does, so that undo outlives a visit to another page. */
  static async open(key: string): Promise<Draft | undefined> {
    const store = await storeReady;
    const work = await store.getWork(DRAFT_PREFIX + key);
    if (!work || work.removedAt !== undefined) return undefined;
    // The promise is kept, so that two pages that ask at once get the same draft.
    const draft =
      Draft.opened.get(key) ??
      Autosave.open(store, work.id, work, SAVE_AFTER_MS).then((autosave) => new Draft(key, autosave));
    Draft.opened.set(key, draft);
    return draft;
  }

  /** Gives the new draft's key. */
  static async create(written: PackFiles, wasGivenOut = false): Promise<string> {
    // The forms edit whole answers, and a change to a solution must not break its mistakes.
    const { files } = expandDiffs(written);
    const key = randomId();
    const content = contentOf(
      draftField.write(files),
      wasGivenOut ? givenOutField.write(stampOf(files)) : {},
    );
    const autosave = await Autosave.open(await storeReady, DRAFT_PREFIX + key, {
      name: titleOf(files),
      content,
    });
    await autosave.create();
    await autosave.close();
    return key;
  }

  get files(): PackFiles {
    return this.history.value;
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  /** The language in which texts are being written. */
  get language(): Locale {
    const languages = languagesOf(this.files);
    return (
      [this.chosenLanguage, locale.value].find((each) => each && languages.includes(each)) ?? languages[0]
    );
  }

  set language(language: Locale) {
    this.chosenLanguage = language;
    this.notify();
  }

  /** Changes of one `group`, such as the typing in one field, are undone together. */
  change(edit: (files: PackFiles) => PackFiles, group?: string): void {
    this.history.change(edit(this.files), group);
    this.save();
  }

  /** For the studio's own bookkeeping, which is no step to undo, and is saved with the next change. */
  amend(edit: (files: PackFiles) => PackFiles): void {
    this.history.replace(edit(this.files));
    this.notify();
  }

  undo(): void {
    this.keepingVersion(() => this.history.undo());
    this.save();
  }

  redo(): void {
    this.keepingVersion(() => this.history.redo());
    this.save();
  }

  noteGivenOut(): void {
    this.givenOut = stampOf(this.files);
    this.save();
  }

  /** Goes back to the files of a version. Undo takes that back, like any other change. */
  restore(content: Content): Promise<void> {
    this.keepingVersion(() => this.history.change(draftField.read(content)));
    const saved = this.autosave.replace(this.content, 'restore');
    this.followTitle();
    toast(t(workbenchText.restored));
    return saved;
  }

  /** Saves what is waiting, and ends the present group of changes. */
  flush(): void {
    this.history.endGroup();
    void this.autosave.flush();
  }

  /** Learners take the higher version for the newer one. */
  private keepingVersion(travel: () => void): void {
    const version = versionOf(this.files);
    travel();
    this.history.replace(withVersionAtLeast(this.files, version));
  }

  private get content(): Content {
    return contentOf(draftField.write(this.files), givenOutField.write(this.givenOut));
  }

  private save(): void {
    if (performance.now() - this.versionKeptAt >= VERSION_EVERY_MS) {
      this.versionKeptAt = performance.now();
      void this.autosave.keepVersion('run');
    }
    this.autosave.change(this.content);
    this.followTitle();
  }

  private followTitle(): void {
    this.autosave.rename(titleOf(this.files));
    this.notify();
  }

  /** What another tab wrote comes in as a change, so that undo brings this tab's files back. */
  private follow(content: Content): void {
    this.givenOut = givenOutField.read(content);
    this.history.change(draftField.read(content));
    this.notify();
  }
}
