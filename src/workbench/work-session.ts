import { attempt } from '../platform/ui/dialog.ts';
import type { Debugging, VariableMeaning } from './debugger/debugging.ts';
import { workbenchText } from './words/workbench.ts';
import type { Problem } from '../language/problem.ts';
import type { Source } from '../language/source.ts';
import type { Autosave } from '../platform/storage/autosave.ts';
import { Keeper } from '../platform/storage/keeper.ts';
import { sameContent, type Content, type VersionReason } from '../platform/storage/work.ts';
import { toast, type ToastAction } from '../platform/ui/ap-toasts.ts';
import type { Editor } from './editor/editor.ts';
import type { ProblemActions } from './stage/problem-card.ts';
import { Runner } from './stage/runner.ts';
import { t } from '../platform/ui/settings.ts';
import { Observable } from '../platform/ui/signal.ts';
import type { ObjectBench } from './object-bench/object-bench.ts';
import { openVersions } from './open-versions.ts';
import { mapField } from '../maps/map-field.ts';
import { WorkDebugger } from './work-debugger.ts';

export interface WorkOptions {
  /** What Reset goes back to. */
  readonly start?: Content | (() => Content);
  readonly surroundings?: Omit<Source, 'text'>;
  /** What Run runs, where that is not the work's own text. Undefined when there is nothing to run. */
  readonly textToRun?: () => string | undefined;
  /** The variables that the debugger shows first. */
  readonly variableMeanings?: (content: Content) => readonly VariableMeaning[];
  /** Called once, before the first change, so that a draft can take its lasting address. */
  readonly onFirstEdit?: () => void;
  /** It can be run and debugged, and not edited. */
  readonly isReadOnly?: boolean;
  /** Where `Pastreaza` stores, for a work whose id does not last. */
  readonly keeper?: Keeper;
  /** Where it stores until a draft's first change. */
  readonly draftKeeper?: Keeper;
}

/** One piece of work while it is open: its text, its saving, its editor and its run. Whoever makes it closes it. */
export class WorkSession extends Observable implements ProblemActions {
  readonly runner = new Runner();
  readonly debugger: WorkDebugger;
  readonly surroundings: Omit<Source, 'text'>;

  private readonly revealers = new Set<() => void>();
  private readonly closing = new AbortController();
  /** A learner's answer has the same id as the teacher's own, and must not share its values. */
  private readonly keeperOfCopy = new Keeper();
  private attachedEditor?: Editor;
  private markedLines: readonly number[] = [];
  private openBench?: ObjectBench;
  private wasEdited = false;
  private runStatus?: string;
  private marked?: string;
  private atStart?: { readonly starts: number; readonly source: Source };
  private toldRun?: number;

  constructor(
    /** Is closed with the session. */
    readonly autosave: Autosave,
    private readonly options: WorkOptions = {},
  ) {
    super();
    this.surroundings = options.surroundings ?? {};
    this.debugger = new WorkDebugger(this, this.closing.signal, () => this.notify());
    autosave.listen({
      onRename: () => this.notify(),
      onOutsideChange: () => this.showContent(),
      onConflict: () =>
        this.announce(t(workbenchText.conflict), {
          label: t(workbenchText.versions),
          act: () => openVersions(this),
        }),
    });
    this.runner.subscribe(() => this.followRun());
    this.runner.prepare();
  }

  get start(): Content | undefined {
    const { start } = this.options;
    return typeof start === 'function' ? start() : start;
  }

  get editor(): Editor | undefined {
    return this.attachedEditor;
  }

  /** While the debugger is open. */
  get debugging(): Debugging | undefined {
    return this.debugger.debugging;
  }

  /** While the object bench is open. The debugger may be standing in front of it. */
  get objectBench(): ObjectBench | undefined {
    return this.openBench;
  }

  /** A draft has no lasting id until its first change. */
  get isDraft(): boolean {
    return !!this.options.onFirstEdit && !this.wasEdited;
  }

  get isReadOnly(): boolean {
    return this.options.isReadOnly ?? false;
  }

  /** A draft's text stands for its id. */
  get keeper(): Keeper {
    const { keeper, draftKeeper } = this.options;
    if (this.isDraft) return draftKeeper ?? Keeper.ofText(this.content.source);
    return keeper ?? (this.isReadOnly ? this.keeperOfCopy : new Keeper(this.autosave.id));
  }

  get textToRun(): string | undefined {
    return this.options.textToRun ? this.options.textToRun() : this.content.source;
  }

  get variableMeanings(): readonly VariableMeaning[] {
    return this.options.variableMeanings?.(this.content) ?? [];
  }

  get content(): Content {
    return this.autosave.content;
  }

  get source(): Source {
    const { surroundings, content } = this;
    return { ...surroundings, text: content.source, map: mapField.read(content) ?? surroundings.map };
  }

  /** Whether the run on the screen is of the text in the editor, on the map beside it. */
  get isRunCurrent(): boolean {
    const ran = this.runner.run?.source;
    return ran?.text === this.textToRun && ran?.map === this.source.map;
  }

  /** Whether the text or the map has changed since the run began. Unlike `isRunCurrent`, it fits a check's replay too. */
  get isRunOutdated(): boolean {
    const { source, atStart } = this;
    return source.text !== atStart?.source.text || source.map !== atStart.source.map;
  }

  /** Whether a verdict beside the console tells the error of this run. */
  get isErrorTold(): boolean {
    return this.toldRun === this.runner.starts;
  }

  setToldRun(starts: number | undefined): void {
    if (starts === this.toldRun) return;
    this.toldRun = starts;
    this.notify();
  }

  change(part: Partial<Content>): void {
    if (this.isReadOnly) return;
    if (part.source !== undefined) this.debugger.leave();
    const content = { ...this.content, ...part };
    this.beginEdit(content);
    this.autosave.change(content);
    this.notify();
  }

  /** The content that goes is kept as a version. */
  async replace(content: Content, reason: VersionReason): Promise<void> {
    this.beginEdit(content);
    const saved = this.autosave.replace(content, reason);
    this.runner.clear();
    this.showContent();
    await saved;
  }

  restore(content: Content): Promise<void> {
    const saved = this.replace(content, 'restore');
    this.announce(t(workbenchText.restored));
    return saved;
  }

  rename(name: string): void {
    this.beginEdit(this.content, name);
    this.autosave.rename(name);
    this.notify();
  }

  /** A toast about this work. It goes when the work is closed, so that its action cannot reach a closed work. */
  announce(text: string, action?: ToastAction): void {
    toast(text, action, this.closing.signal);
  }

  run(): void {
    const text = this.textToRun;
    if (text === undefined) return;
    this.leaveObjectBench();
    this.runner.start(
      { ...this.source, text },
      { keeper: this.keeper, breaks: { lines: this.debugger.breakpoints, fromTurn: 0 } },
    );
    void this.autosave.keepVersion('run');
  }

  /** For the shortcut: stops a run of this very text, and otherwise starts one. */
  runOrStop(): void {
    if (this.runner.isRunning && this.isRunCurrent) this.runner.stop();
    else this.run();
  }

  show({ file, line, column }: Problem): void {
    this.revealEditor();
    if (!file) this.editor?.goTo(line, column);
  }

  /** A fix holds offsets, so it fits only the very text that was run. */
  canFix(problem: Problem): boolean {
    const { run, latest } = this.runner;
    if (this.isReadOnly) return false;
    return !!this.editor && run?.source.text === this.content.source && latest.problems.includes(problem);
  }

  fix(problem: Problem): void {
    if (!problem.fix || !this.canFix(problem)) return;
    this.editor?.edit(problem.fix.edits);
    this.show(problem);
  }

  debug(): Promise<void> {
    return this.debugger.open();
  }

  /** Returns the function that detaches it. The editor stays its maker's to dispose of. */
  attachEditor(editor: Editor): () => void {
    this.attachedEditor = editor;
    editor.showStep(this.debugging?.placeInEditor);
    editor.markLines(this.markedLines);
    return () => {
      if (this.attachedEditor === editor) this.attachedEditor = undefined;
    };
  }

  /** For the layout, which may be showing another tab. Returns the function that ends the listening. */
  onReveal(reveal: () => void): () => void {
    this.revealers.add(reveal);
    return () => this.revealers.delete(reveal);
  }

  revealEditor(): void {
    for (const reveal of this.revealers) reveal();
  }

  markLines(lines: readonly number[]): void {
    if (lines.length + this.markedLines.length === 0) return;
    this.markedLines = lines;
    this.editor?.markLines(lines);
  }

  openObjectBench(): Promise<void> {
    return attempt(async () => {
      const { benchOf } = await import('./object-bench/open-object-bench.ts');
      if (this.closing.signal.aborted) return;
      this.runner.stop();
      this.debugger.leave();
      this.openBench = benchOf(this, this.closing.signal);
      this.notify();
    });
  }

  leaveObjectBench(): void {
    this.openBench = undefined;
    this.notify();
  }

  close(): void {
    this.closing.abort();
    this.debugger.leave();
    this.runner.clear();
    void this.autosave.close();
  }

  /** What changes nothing saves nothing, so it must not give a draft the address of a saved work. */
  private beginEdit(content: Content, name = this.autosave.name): void {
    if (this.wasEdited || (name === this.autosave.name && sameContent(content, this.content))) return;
    this.wasEdited = true;
    this.options.onFirstEdit?.();
  }

  private followRun(): void {
    const { status, starts } = this.runner;
    if (starts !== this.atStart?.starts) this.atStart = { starts, source: this.source };
    this.debugger.followRun();
    this.markProblems();
    // The pages round the stage care for the status alone, and need not be rendered for each frame.
    if (status !== this.runStatus) this.notify();
    this.runStatus = status;
  }

  private showContent(): void {
    this.debugger.leave();
    const { editor, content } = this;
    if (editor && editor.text !== content.source)
      editor.load(content.source, this.surroundings.language ?? 'javascript');
    this.notify();
  }

  /** Marks are set once for each new problem, and from then on move with the text. */
  private markProblems(): void {
    const { problems } = this.runner.latest;
    // A warning may turn into the run's error, which leaves the count as it was.
    const last = problems.at(-1);
    const marked = JSON.stringify([this.runner.starts, problems.length, last?.severity, last?.what]);
    if (marked === this.marked) return;
    this.marked = marked;
    this.editor?.markProblems('run', this.isRunCurrent ? problems : []);
  }
}
