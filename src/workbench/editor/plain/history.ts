import type { TextEdit } from '../../../language/problem.ts';
import type { TextState } from './commands.ts';

const MOST_STEPS = 300;

/** Our own undo, because a browser forgets its own as soon as a script changes the field. */
export class History {
  private readonly past: TextState[] = [];
  private future: TextState[] = [];
  /** Where the typing that the latest step stands for has got to. */
  private run?: { readonly at: number; readonly isErasing: boolean };

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Letters typed, or erased, one after another are one step. A space or a new line starts the next. */
  record(before: TextState, typed?: TextEdit): void {
    const { run } = this;
    const isErasing = typed?.text === '';
    const goesOn =
      typed &&
      run?.isErasing === isErasing &&
      typed.start <= run.at &&
      run.at <= typed.end &&
      !/\s/.test(typed.text);
    if (!goesOn) this.past.push(before);
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.future = [];
    // A whole phrase, as from dictation, is a step of its own.
    this.run =
      typed && !/\S\s/.test(typed.text) ? { at: typed.start + typed.text.length, isErasing } : undefined;
  }

  /** The state to show in place of the present one, if there is any. */
  travel(way: 'undo' | 'redo', present: TextState): TextState | undefined {
    const [from, to] = way === 'undo' ? [this.past, this.future] : [this.future, this.past];
    const reached = from.pop();
    if (reached) to.push(present);
    this.run = undefined;
    return reached;
  }
}
