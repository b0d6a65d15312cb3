import { overviewText } from '../words/overview.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { ClassMarking } from '../marking/class-marking.ts';
import type { ClassFile } from '../marking/hand-in.ts';
import { MARKING_LIMITS } from '../marking/limits.ts';
import { toast } from '../../../platform/ui/ap-toasts.ts';
import { attempt, explainError } from '../../../platform/ui/dialog.ts';
import { bytesOf } from '../../../platform/ui/files.ts';
import { sandboxRunner } from '../../../runs/browser/sandbox-runner.ts';
import { locale, recall } from '../../../platform/ui/settings.ts';
import { Observable } from '../../../platform/ui/signal.ts';
import { workedPacks } from '../marking/worked-packs.ts';
import { bestChoiceFor, loadChoice, packChoices, type PackChoice } from './pack-choices.ts';
import type { StepJobs } from '../../../steps/jobs.ts';
import { TRANSFER_LIMITS } from '../../../platform/transfer/limits.ts';
import { Newest } from '../../../platform/newest.ts';
import { recallPersonal, rememberPersonal } from '../../../platform/storage/people.ts';
import { forgetMarks } from './kept-marks.ts';
import { forgetFiles, keepFiles, keptFiles } from './kept-files.ts';

/** Drawing the grid after each answer would take time from the Workers. */
const REDRAW_MS = 200;

function classFileOf(file: File): ClassFile {
  const read = (): Promise<Uint8Array> =>
    bytesOf(file, TRANSFER_LIMITS.workFileBytes).catch(() =>
      Promise.reject(refusal(overviewText.unreadable)),
    );
  return { name: file.name, read };
}

/** The class that is being looked at. Its files are kept for this person until they empty it, and are marked afresh after a reload. */
class Overview extends Observable {
  choices: readonly PackChoice[] = [];
  chosen = recallPersonal('class-pack') ?? recall('class-pack') ?? '';
  /** Missing while the chosen pack loads, and when it cannot be loaded. */
  marking?: ClassMarking;
  /** Why it cannot be loaded. */
  error?: unknown;
  /** The names of the draft's steps that are left out. */
  unfinished?: string;
  /** The address of the answer that was opened last, to which the focus returns. */
  visited?: string;
  /** The id of the pack that the class worked on last, when this browser lacks it. */
  missingPack?: string;

  /** Whether the files would outlast a reload. */
  keeping: 'under-way' | 'kept' | 'failed' = 'kept';

  private files: readonly File[] = [];
  private restored?: Promise<void>;
  private emptying?: Promise<() => void>;
  private readonly keepings = new Newest();
  /** `by-hand` is the teacher's choice before any file, and `settled` one that further files do not change. */
  private choiceState: 'open' | 'by-hand' | 'settled' = 'open';
  private readonly choosing = new Newest();
  private running?: AbortController;
  private queue: Promise<void> = Promise.resolve();
  private redraw?: ReturnType<typeof setTimeout>;

  get isBusy(): boolean {
    return this.running !== undefined;
  }

  /** Since the last visit, packs may have been added, removed or changed. */
  async refresh(): Promise<void> {
    await (this.restored ??= this.restore());
    this.choices = await packChoices();
    const arrived = bestChoiceFor(this.choices, this.missingPack ?? '');
    if (arrived) this.missingPack = undefined;
    const { id = '' } = arrived ?? this.currentChoice ?? this.choices[0] ?? {};
    await this.choose(id);
  }

  /** Resolves once the files have been read and have their rows, or will get none. */
  whenRead(): Promise<void> {
    return new Promise((resolve) => {
      const look = (): void => {
        if (this.isBusy && !this.marking?.rows.length) return;
        stop();
        resolve();
      };
      const stop = this.subscribe(look);
      look();
    });
  }

  get currentChoice(): PackChoice | undefined {
    return this.choices.find(({ id }) => id === this.chosen);
  }

  chooseByHand(id: string): Promise<void> {
    this.choiceState = this.files.length > 0 ? 'settled' : 'by-hand';
    this.missingPack = undefined;
    return this.choose(id);
  }

  private async choose(id: string): Promise<void> {
    const signal = this.choosing.begin();
    this.chosen = id;
    this.rememberChoice();
    const { pack, unfinished, error } = await loadChoice(id).then(
      (loaded) => ({ ...loaded, error: undefined }),
      (reason: unknown) => ({ pack: undefined, unfinished: undefined, error: reason }),
    );
    if (signal.aborted) return;
    this.error = error;
    this.unfinished = unfinished;
    if (JSON.stringify(pack) === JSON.stringify(this.marking?.pack)) return this.notify();
    this.marking = pack && new ClassMarking(pack, locale.value);
    this.marking?.add(this.files.map(classFileOf));
    this.goOn();
  }

  async add(given: readonly File[]): Promise<void> {
    // Otherwise these files would be wiped from the page with the old ones.
    await Promise.allSettled([this.emptying]);
    const files = given.map(classFileOf);
    if (this.choiceState !== 'settled') await this.chooseFor(files);
    if (files.length === 0) return;
    // While the pack cannot be loaded, the files wait for the next one that is chosen.
    this.marking?.add(files);
    this.files = [...this.files, ...given];
    this.keep(keepFiles(given), this.keeping === 'failed');
    this.goOn();
  }

  /** The teacher's own choice stands, as long as somebody worked on that pack. */
  private async chooseFor(files: readonly ClassFile[]): Promise<void> {
    const { all, latest } = await workedPacks(files);
    if (all.size === 0 || this.choiceState === 'settled') return;
    const stands = this.choiceState === 'by-hand' && all.has(this.currentChoice?.cover.id ?? '');
    this.choiceState = 'settled';
    if (stands) return this.rememberChoice();
    const ids = [...latest, ...all];
    const found = ids.map((id) => bestChoiceFor(this.choices, id));
    this.missingPack = found[0] ? undefined : ids[0];
    await this.choose(found.find(Boolean)?.id ?? this.chosen);
  }

  /** Empties the overview, and gives the function that undoes that. */
  clear(): Promise<() => void> {
    // A second emptying meanwhile would find nothing, and its undo would replace that of the first.
    this.emptying ??= forgetFiles()
      .then(() => this.empty())
      .finally(() => {
        this.emptying = undefined;
      });
    return this.emptying;
  }

  private empty(): () => void {
    const restoreMarks = forgetMarks();
    const { marking, files, chosen, error, unfinished, choiceState, missingPack } = this;
    this.choiceState = 'open';
    this.missingPack = undefined;
    this.files = [];
    this.keepings.cancel();
    this.keeping = 'kept';
    this.marking = marking && new ClassMarking(marking.pack, locale.value);
    this.cancel();
    return () => {
      this.choosing.cancel();
      const addedSince = this.files;
      marking?.add(addedSince.map(classFileOf));
      Object.assign(this, {
        marking,
        files: [...files, ...addedSince],
        chosen,
        error,
        unfinished,
        choiceState,
        missingPack,
      });
      this.rememberChoice();
      this.keep(Promise.all([forgetFiles(), keepFiles(this.files)]));
      this.goOn();
      restoreMarks();
    };
  }

  cancel(): void {
    this.running?.abort();
    this.running = undefined;
    this.notify();
  }

  goOn(): void {
    this.cancel();
    const { marking } = this;
    if (!marking?.files.length) return;
    const running = new AbortController();
    this.running = running;
    this.queue = this.queue.then(() => attempt(() => this.mark(marking, running)));
    this.notify();
  }

  private async restore(): Promise<void> {
    // A browser that stores nothing has nothing to give back, and says so when files are added.
    this.files = await keptFiles().catch(() => []);
    if (this.files.length === 0) return;
    this.choiceState = 'settled';
    this.missingPack = recallPersonal('class-missing-pack') ?? undefined;
  }

  private rememberChoice(): void {
    rememberPersonal('class-pack', this.chosen);
    rememberPersonal('class-missing-pack', this.missingPack);
  }

  /** `isIncomplete`: earlier files were not kept, however these fare. */
  private keep(storing: Promise<unknown>, isIncomplete = false): void {
    const signal = this.keepings.begin();
    this.keeping = isIncomplete ? 'failed' : 'under-way';
    void storing
      .then(
        () => {
          if (!signal.aborted && this.keeping === 'under-way') this.keeping = 'kept';
        },
        () => {
          this.keeping = 'failed';
        },
      )
      .then(() => this.notify());
  }

  private async mark(marking: ClassMarking, running: AbortController): Promise<void> {
    const length = Math.min(MARKING_LIMITS.workers, navigator.hardwareConcurrency || 1);
    const judges = Array.from({ length }, sandboxRunner<StepJobs>);
    try {
      await marking.mark(judges, {
        signal: running.signal,
        onProgress: () => this.notifySoon(),
        onError: (error) => toast(explainError(error)),
      });
    } finally {
      for (const judge of judges) judge.close();
      if (this.running === running) this.running = undefined;
      this.notify();
    }
  }

  private notifySoon(): void {
    this.redraw ??= setTimeout(() => {
      this.redraw = undefined;
      this.notify();
    }, REDRAW_MS);
  }
}

export const overview = new Overview();
