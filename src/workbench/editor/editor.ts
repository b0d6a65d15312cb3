import type { Position } from '../../language/lines.ts';
import type { Problem, TextEdit } from '../../language/problem.ts';
import type { FindWidgets } from './literal-widgets.ts';

export const MOST_BREAKPOINTS = 100;

export interface StepPlace {
  readonly start: Position;
  readonly end: Position;
}

export type EditorLanguage = 'javascript' | 'pseudo';

export interface EditorOptions {
  readonly text: string;
  readonly language: EditorLanguage;
  readonly readOnly?: boolean;
  /** The editor's name for screen readers. */
  readonly label: string;
  /** After every edit by the user, a fix or the formatter; not after `load`. */
  readonly onChange?: (text: string) => void;
  /** Whenever `caretLine` may have changed. */
  readonly onCaretMove?: () => void;
  /** Ctrl+Enter or Cmd+Enter. */
  readonly onRun?: () => void;
  /** With the lines that have a breakpoint, whenever they change. Without it, none can be set. */
  readonly onBreakpoints?: (lines: readonly number[]) => void;
  /** Gives the controls that stand beside a text's literals, such as a picture's thumbnail. */
  readonly findWidgets?: FindWidgets;
  /** A more urgent download. Monaco is fetched only once it has ended. It must not reject. */
  readonly fetchAfter?: Promise<unknown>;
  /** While this holds, Monaco does not start: it would keep the answer off the screen for seconds. */
  readonly isUserWaiting?: () => boolean;
}

/** All that the page knows of an editor. */
export interface Editor {
  readonly text: string;
  /** None while the focus is elsewhere. */
  readonly caretLine: number | undefined;
  /** Shows another document: the undo history and the marks start afresh. */
  load(text: string, language: EditorLanguage): void;
  /** Changes the text as the user would, so that it can be undone. */
  edit(edits: readonly TextEdit[]): void;
  /** Marks follow their text through edits, and go when that text is changed. */
  markProblems(owner: 'run' | 'typing', problems: readonly Problem[]): void;
  /** Lights up the statement at which the debugger stands. */
  showStep(place: StepPlace | undefined): void;
  /** Tints the lines that something outside the editor speaks of. Whoever marks them keeps them up to date. */
  markLines(lines: readonly number[]): void;
  /** On the caret's line. */
  toggleBreakpoint(): void;
  goTo(line: number, column: number): void;
  /** Puts the caret at the end of a line, in the middle of the view, and leaves the focus where it is. */
  showLine(line: number): void;
  /** Rejects with a `UserError` when the program cannot be read. */
  format(): Promise<void>;
  find(): void;
  toggleComment(): void;
  focus(): void;
  dispose(): void;
}

export interface DiffOptions {
  readonly original: string;
  readonly modified: string;
  readonly language: EditorLanguage;
  /** The heading of the left side. */
  readonly originalLabel: string;
  /** The heading of the right side. */
  readonly modifiedLabel: string;
}

export interface Diff {
  dispose(): void;
}
