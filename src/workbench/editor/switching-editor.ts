import type { Problem, TextEdit } from '../../language/problem.ts';
import { editorKind, type EditorKind } from '../../platform/ui/settings.ts';
import type { Editor, EditorLanguage, EditorOptions, StepPlace } from './editor.ts';
import { InputWatch } from './input-watch.ts';
import type { Owner } from './mark-list.ts';
import { fetchMonaco, giveUpMonaco, startedMonaco, startMonaco } from './monaco/load-monaco.ts';
import type { ReplaceableEditor } from './snapshot.ts';

/** How long the user must be still before Monaco may hold up the page. Someone with a caret may only be thinking. */
const PAUSE_MS = { withCaret: 5000, elsewhere: 1000 };

interface Implementation {
  readonly kind: EditorKind;
  readonly Editor: new (container: HTMLElement, options: EditorOptions) => ReplaceableEditor;
}

/** Shown as `data-hand-over` on the container, for as long as the editor is not the one that the settings ask for. */
type Stage = 'fetching' | 'starting' | 'ready';

export async function loadPlainEditor(): Promise<Implementation> {
  return { kind: 'plain', Editor: (await import('./plain/plain-editor.ts')).PlainEditor };
}

/** Monaco, if the settings ask for it and it needs no waiting for. */
export function readyFullEditor(): Implementation | undefined {
  const monaco = startedMonaco();
  return monaco && editorKind.value === 'full' ? { kind: 'full', Editor: monaco.MonacoEditor } : undefined;
}

/** One editor to the page, whichever of the two is at work. It hands over to the one that the settings ask for. */
export class SwitchingEditor implements Editor {
  private current: ReplaceableEditor;
  private kind: EditorKind;
  private language: EditorLanguage;
  private step?: StepPlace;
  private markedLines: readonly number[] = [];
  private isHandingOver = false;
  private pending?: AbortController;
  private readonly stopFollowingSetting = editorKind.subscribe(() => void this.followSetting());

  constructor(
    private readonly container: HTMLElement,
    private readonly options: EditorOptions,
    first: Implementation,
  ) {
    this.language = options.language;
    this.kind = first.kind;
    this.current = this.create(first, options.text);
    void this.followSetting();
  }

  get text(): string {
    return this.current.text;
  }

  get caretLine(): number | undefined {
    return this.current.caretLine;
  }

  load(text: string, language: EditorLanguage): void {
    this.language = language;
    this.step = undefined;
    this.current.load(text, language);
    this.markLines([]);
  }

  edit(edits: readonly TextEdit[]): void {
    this.current.edit(edits);
  }

  markProblems(owner: Owner, problems: readonly Problem[]): void {
    this.current.markProblems(owner, problems);
  }

  showStep(place: StepPlace | undefined): void {
    this.step = place;
    this.current.showStep(place);
  }

  markLines(lines: readonly number[]): void {
    this.markedLines = lines;
    this.current.markLines(lines);
  }

  toggleBreakpoint(): void {
    this.current.toggleBreakpoint();
  }

  goTo(line: number, column: number): void {
    this.current.goTo(line, column);
  }

  showLine(line: number): void {
    this.current.showLine(line);
  }

  format(): Promise<void> {
    return this.current.format();
  }

  find(): void {
    this.current.find();
  }

  toggleComment(): void {
    this.current.toggleComment();
  }

  focus(): void {
    this.current.focus();
  }

  dispose(): void {
    this.stopFollowingSetting();
    this.endPending();
    this.current.dispose();
  }

  /** A hand-over replays edits and moves the focus, and the page must hear none of that. */
  private create({ Editor }: Implementation, text: string): ReplaceableEditor {
    const { onChange, onCaretMove, onBreakpoints } = this.options;
    const muted = <Values extends unknown[]>(listener?: (...values: Values) => void): typeof listener =>
      listener &&
      ((...values) => {
        if (!this.isHandingOver) listener(...values);
      });
    return new Editor(this.container, {
      ...this.options,
      text,
      language: this.language,
      onChange: muted(onChange),
      onCaretMove: muted(onCaretMove),
      onBreakpoints: muted(onBreakpoints),
    });
  }

  private async followSetting(): Promise<void> {
    this.endPending();
    if (editorKind.value === this.kind) return;
    this.pending = new AbortController();
    const { signal } = this.pending;
    // If the other editor cannot be had, this one stays.
    const next = await this.prepare(signal).catch(() => undefined);
    if (signal.aborted) return;
    this.endPending();
    if (next) this.handOverTo(next);
  }

  private endPending(): void {
    if (!this.pending) return;
    this.pending.abort();
    this.pending = undefined;
    delete this.container.dataset.handOver;
  }

  /** Gives the other editor, at a moment when it can take over. */
  private async prepare(signal: AbortSignal): Promise<Implementation> {
    const input = new InputWatch(signal, this.options.isUserWaiting);
    const reach = (stage: Stage): void => {
      signal.throwIfAborted();
      this.container.dataset.handOver = stage;
    };
    const hasPaused = (): boolean =>
      input.stillFor >= (this.caretLine === undefined ? PAUSE_MS.elsewhere : PAUSE_MS.withCaret);
    // A hidden editor cannot tell how far it is scrolled.
    const isFree = (): boolean => !this.current.isInUse && this.container.offsetHeight > 0;

    reach('fetching');
    const atHand = editorKind.value === 'plain' ? await loadPlainEditor() : readyFullEditor();
    if (atHand) {
      reach('ready');
      await input.until(isFree);
      return atHand;
    }
    await this.options.fetchAfter;
    await fetchMonaco();
    reach('starting');
    const { MonacoEditor } = await startMonaco(() => input.until(hasPaused));
    reach('ready');
    // The first Monaco editor of a page is slow to make, too.
    await input.until(() => hasPaused() && isFree());
    return { kind: 'full', Editor: MonacoEditor };
  }

  /** Monaco may load in a browser and still not work in it. */
  private tryToCreate(next: Implementation, text: string): ReplaceableEditor | undefined {
    const before = [...this.container.children];
    try {
      return this.create(next, text);
    } catch (error) {
      console.warn(error);
      for (const child of [...this.container.children]) if (!before.includes(child)) child.remove();
      if (next.kind === 'full') giveUpMonaco();
      return undefined;
    }
  }

  /** All in one task, so that no key can fall between the two editors. */
  private handOverTo(next: Implementation): void {
    const previous = this.current;
    this.isHandingOver = true;
    try {
      const snapshot = previous.handOver();
      const editor = this.tryToCreate(next, snapshot.history.firstText);
      if (!editor) return;
      previous.dispose();
      this.current = editor;
      this.kind = next.kind;
      if (snapshot.hasFocus) editor.focus();
      editor.takeOver(snapshot, this.step);
      editor.markLines(this.markedLines);
    } finally {
      this.isHandingOver = false;
    }
  }
}
