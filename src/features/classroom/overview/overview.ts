import { overviewText } from '../words/overview.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { ClassMarking } from '../marking/class-marking.ts';
import type { ClassFile } from '../marking/hand-in.ts';
import { MARKING_LIMITS } from '../marking/limits.ts';
import { toast } from '../../../platform/ui/ap-toasts.ts';
import { attempt, explainError } from '../../../platform/ui/dialog.ts';
import { bytesOf } from '../../../platform/ui/files.ts';
import { sandboxRunner } from '../../../runs/browser/sandbox-runner.ts';
import { locale, recall, remember } from '../../../platform/ui/settings.ts';
import { Observable } from '../../../platform/ui/signal.ts';
import { workedPacks } from '../marking/worked-packs.ts';
import { bestChoiceFor, loadChoice, packChoices, type PackChoice } from './pack-choices.ts';
import type { StepJobs } from '../../../steps/jobs.ts';
import { TRANSFER_LIMITS } from '../../../platform/transfer/limits.ts';
import { Newest } from '../../../platform/newest.ts';

/** Drawing the grid after each answer would take time from the Workers. */
const REDRAW_MS = 200;

function classFileOf(file: File): ClassFile {
  const read = (): Promise<Uint8Array> =>
    bytesOf(file, TRANSFER_LIMITS.workFileBytes).catch(() =>
      Promise.reject(refusal(overviewText.unreadable)),
    );
  return { name: file.name, read };
}

/** The class that is being looked at. It lasts as long as the tab, so that the teacher can leave and come back. */
class Overview extends Observable {
  choices: readonly PackChoice[] = [];
  chosen = recall('class-pack') ?? '';
  /** Missing while the chosen pack loads, and when it cannot be loaded. */
  marking?: ClassMarking;
  /** Why it cannot be loaded. */
  error?: unknown;
  /** The address of the answer that was opened last, to which the focus returns. */
  visited?: string;
  /** The id of the pack that the class worked on last, when this browser lacks it. */
  missingPack?: string;

  private files: readonly ClassFile[] = [];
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
    this.choices = await packChoices();
    const arrived = bestChoiceFor(this.choices, this.missingPack ?? '');
    if (arrived) this.missingPack = undefined;
    const { id = '' } = arrived ?? this.currentChoice ?? this.choices[0] ?? {};
    await this.choose(id);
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
    remember('class-pack', id);
    const { pack, error } = await loadChoice(id).then(
      (loaded) => ({ pack: loaded, error: undefined }),
      (reason: unknown) => ({ pack: undefined, error: reason }),
    );
    if (signal.aborted) return;
    this.error = error;
    if (JSON.stringify(pack) === JSON.stringify(this.marking?.pack)) return this.notify();
    this.marking = pack && new ClassMarking(pack, locale.value);
    this.marking?.add(this.files);
    this.goOn();
  }

  async add(given: readonly File[]): Promise<void> {
    const files = given.map(classFileOf);
    if (this.choiceState !== 'settled') await this.chooseFor(files);
    if (files.length === 0) return;
    // While the pack cannot be loaded, the files wait for the next one that is chosen.
    this.marking?.add(files);
    this.files = [...this.files, ...files];
    this.goOn();
  }

  /** The teacher's own choice stands, as long as somebody worked on that pack. */
  private async chooseFor(files: readonly ClassFile[]): Promise<void> {
    const { all, latest } = await workedPacks(files);
    if (all.size === 0 || this.choiceState === 'settled') return;
    const stands = this.choiceState === 'by-hand' && all.has(this.currentChoice?.cover.id ?? '');
    this.choiceState = 'settled';
    if (stands) return;
    const ids = [...latest, ...all];
    const found = ids.map((id) => bestChoiceFor(this.choices, id));
    this.missingPack = found[0] ? undefined : ids[0];
    await this.choose(found.find(Boolean)?.id ?? this.chosen);
  }

  /** Empties the overview, and gives the function that undoes that. */
  clear(): () => void {
    const { marking, files, chosen, error, choiceState, missingPack } = this;
    this.choiceState = 'open';
    this.missingPack = undefined;
    this.files = [];
    this.marking = marking && new ClassMarking(marking.pack, locale.value);
    this.cancel();
    return () => {
      this.choosing.cancel();
      const addedSince = this.files;
      marking?.add(addedSince);
      Object.assign(this, {
        marking,
        files: marking?.files ?? [...files, ...addedSince],
        chosen,
        error,
        choiceState,
        missingPack,
      });
      this.goOn();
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
