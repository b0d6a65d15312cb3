import { followEdit, placeMark, type Mark } from '../../language/assist/marks.ts';
import { applyEdits, type Problem, type TextEdit } from '../../language/problem.ts';

export type Owner = 'run' | 'typing';

export interface OwnedMark extends Mark {
  readonly owner: Owner;
  readonly problem: Problem;
  /** The text that the problem's fix was worked out for. */
  readonly source: string;
}

/** More than anyone reads, and few enough to redraw at every key. */
const MOST_MARKS = 100;

/** The problems of one document, which follow its text through edits. */
export class MarkList {
  constructor(public all: readonly OwnedMark[] = []) {}

  /** Where both the run and the typing have found something, only the run's mark. */
  get distinct(): OwnedMark[] {
    const ofRun = new Set(
      this.all.flatMap(({ owner, underline }) => (owner === 'run' ? underline.start : [])),
    );
    return this.all.filter(({ owner, underline }) => owner === 'run' || !ofRun.has(underline.start));
  }

  set(owner: Owner, problems: readonly Problem[], source: string): void {
    const fresh = problems
      .filter((problem) => problem.file === undefined)
      .slice(0, MOST_MARKS)
      .map((problem) => ({
        ...placeMark(source, problem, stopsRun(owner, problem)),
        owner,
        problem,
        source,
      }));
    // A run's mark outlasts edits beside it, but not its own fix.
    const isMended = ({ problem: { fix }, source: old }: OwnedMark): boolean =>
      !!fix && applyEdits(old, fix.edits) === source;
    this.all = [...this.all.filter((mark) => mark.owner !== owner && !isMended(mark)), ...fresh];
  }

  follow(edit: TextEdit): void {
    this.all = this.all.flatMap((mark) => followEdit(mark, edit) ?? []);
  }
}

export function stopsRun(owner: Owner, problem: Problem): boolean {
  return owner === 'run' && problem.severity === 'error';
}
