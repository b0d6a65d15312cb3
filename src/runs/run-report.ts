import type { CardRow } from '../../sandbox/cards.ts';
import type { Question } from '../../sandbox/driver.ts';
import type { Recording } from '../../sandbox/recording.ts';
import { blankScreen, screenToRows } from '../../sandbox/screen.ts';
import type { Tone } from '../../sandbox/sounds.ts';
import type { Problem } from '../language/problem.ts';
import type { Source } from '../language/source.ts';

export interface RunRequest {
  readonly source: Source;
  readonly recording: Recording;
  readonly until: number;
  /** Once the recording's answers are used up, picks more from the seed. */
  readonly answersAtRandom?: boolean;
}

export interface RunReport {
  readonly screen: readonly string[];
  readonly caption: string;
  readonly cards?: readonly CardRow[];
  readonly sounds?: readonly Tone[];
  readonly output: readonly string[];
  /** Lines of a flood that `output` leaves out, and how many of its lines come before them. */
  readonly hidden?: { readonly count: number; readonly after: number };
  readonly listening: boolean;
  readonly problems: readonly Problem[];
  readonly answersTaken: number;
  /** The question at which the run ended for want of an answer. */
  readonly question?: Question;
}

export function reportOfNoRun(problems: readonly Problem[]): RunReport {
  return {
    screen: screenToRows(blankScreen()),
    caption: '',
    output: [],
    listening: false,
    answersTaken: 0,
    problems,
  };
}
