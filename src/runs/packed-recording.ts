import { writeMove } from '../../sandbox/key-script.ts';
import {
  isReply,
  type Action,
  type Conditions,
  type Input,
  type Recording,
} from '../../sandbox/recording.ts';

/** A recording in about a tenth of the room. A long game repeats a few actions, so each is written once. */
export interface PackedRecording extends Conditions {
  readonly actions: readonly Action[];
  /** For each input: its place in `actions`, and its time less that of the input before. */
  readonly picks: readonly number[];
  readonly gaps: readonly number[];
}

function actionOf(input: Input): Action {
  const action: Action & { at?: number } = { ...input };
  delete action.at;
  return action;
}

export function packRecording({ inputs, ...conditions }: Recording): PackedRecording {
  const places = new Map<string, number>();
  const actions: Action[] = [];
  const picks = inputs.map((input) => {
    const text = isReply(input) ? JSON.stringify(actionOf(input)) : writeMove(input);
    const place = places.get(text) ?? actions.push(actionOf(input)) - 1;
    places.set(text, place);
    return place;
  });
  const gaps = inputs.map(({ at }, index) => at - (inputs[index - 1]?.at ?? 0));
  return { ...conditions, actions, picks, gaps };
}

export function unpackRecording(recording: Recording | PackedRecording): Recording {
  if ('inputs' in recording) return recording;
  const { actions, picks, gaps, ...conditions } = recording;
  let at = 0;
  const inputs = picks.map((pick, index): Input => {
    at += gaps[index] ?? 0;
    return { ...(actions[pick] as Action), at };
  });
  return { ...conditions, inputs };
}

/** For a recording that comes from another computer. */
export function isWhole({ actions, picks, gaps }: PackedRecording): boolean {
  return picks.length === gaps.length && picks.every((pick) => pick < actions.length);
}

/** Writing a recording takes longer as it grows. This is the least time to leave between two writes. */
export function msBetweenWrites(inputCount: number): number {
  return inputCount < 500 ? 0 : inputCount / 10;
}
