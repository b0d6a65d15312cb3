import { writeKeyScript, writeMove, type Move } from '../../../../sandbox/key-script.ts';
import { callsThat, TIMER_STARTERS } from '../../../../sandbox/library.ts';
import { isReply, type Input } from '../../../../sandbox/recording.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { starterText } from '../words/starters.ts';
import { mentions, type Source } from '../../../language/source.ts';
import type { Exercise } from '../../../packs/exercise.ts';
import { FORMAT_WITH_LINES, PACK_FORMAT } from '../../../packs/limits.ts';
import type { PackFiles } from '../../../packs/pack.ts';
import { asFields, asList, writeRows, type Fields } from '../../../packs/unknown-values.ts';
import { withFormat } from '../../../packs/editing/format.ts';
import { newCheck } from '../../../packs/editing/new-check.ts';
import { languagesOf, textFor, textOfPhrase } from '../../../packs/editing/texts.ts';
import { withField, withItem, withItemMoved } from '../../../packs/editing/yaml-edit.ts';
import { checksIn } from './step-files.ts';
import { exerciseOf } from '../../../steps/exercise.ts';
import { readPack } from '../../../steps/read-pack.ts';
import { playCheck } from '../../../steps/checks/play/check.ts';
import { sameCheck } from '../../../steps/checks/same/check.ts';

/** The seed that a check has unless it names another. */
export const DEMONSTRATION_SEED = 1;
/** No multiple of a usual frame, so that the picture is not judged just as it changes. */
const HOLD_MS = 137;
const LONGEST_KEYS_IN_TITLE = 24;

export interface Words {
  readonly caption: string;
  readonly lines: readonly string[];
}

/** What the teacher saw when they marked a run of the solution. */
export interface MarkedRun {
  readonly source: Source;
  readonly inputs: readonly Input[];
  readonly clock: number;
  readonly hasEnded: boolean;
  readonly rows: readonly string[];
  readonly wordsIn: (language: Locale) => Words;
  /** When the run's last tone began. */
  readonly lastSoundAt?: number;
  /** The clock at the moment that was marked before this one, in the same run. */
  readonly markedBefore?: number;
  /** The answer is a map. Right maps look different, so words are a fairer check than the screen. */
  readonly isMapAnswer?: boolean;
}

function usesTime(source: Source): boolean {
  return mentions(source, [...callsThat('uses-time'), ...TIMER_STARTERS]);
}

export function typedIn(inputs: readonly Input[]): string[] {
  return inputs.flatMap((input) => (input.kind === 'line' ? input.text : []));
}

/** The stretch in which the last sound was made: since the moment marked before, or else since the input that led to it. */
function stretchOfSound(moment: MarkedRun, isTimed: boolean): Fields | undefined {
  const { inputs, clock, lastSoundAt, markedBefore = -1 } = moment;
  if (lastSoundAt === undefined || lastSoundAt <= markedBefore) return undefined;
  const before = inputs.filter((input) => !isReply(input) && input.at <= lastSoundAt);
  if (isTimed) return { from: markedBefore < 0 ? (before.at(-1)?.at ?? 0) : markedBefore + 1, to: clock };
  return before.length > 0 ? { fromPart: before.length } : { from: 0 };
}

/** The checks that could stand for a moment, the fairest first. One without waits leaves a learner free to pause. */
export function checksOfMoment(files: PackFiles, moment: MarkedRun): Fields[] {
  const { inputs, clock, rows, wordsIn } = moment;
  const languages = languagesOf(files);
  const { caption, lines } = wordsIn(languages[0]);
  const untimed = inputs.map((input) => (isReply(input) ? '' : writeMove(input))).join('');
  const timed = writeKeyScript(inputs, Math.max(1, clock));
  const answers = inputs.flatMap((input) => (input.kind === 'answer' ? input.choice + 1 : []));
  const typed = typedIn(inputs);
  const isLit = rows.some((row) => /[^.]/.test(row));
  const expected = {
    ...(answers.length > 0 && { answers }),
    ...(typed.length > 0 && { lines: typed }),
    ...(((isLit && !moment.isMapAnswer) || (!caption && lines.length === 0)) && { screen: writeRows(rows) }),
    ...(caption && { caption: textFor(languages, (language) => wordsIn(language).caption) }),
    ...(lines.length > 0 && {
      console: lines.map((_, index) =>
        textFor(languages, (language) => wordsIn(language).lines[index] ?? ''),
      ),
    }),
    ...((caption || lines.length > 0) && { literal: true }),
  };
  const checkWith = (keys: string): Fields => {
    const shown =
      untimed.length > LONGEST_KEYS_IN_TITLE ? `${untimed.slice(0, LONGEST_KEYS_IN_TITLE)}…` : untimed;
    const seconds = (clock / 1000).toFixed(1);
    const titleWithoutKeys = keys ? phrase(starterText.afterTime, { seconds }) : phrase(starterText.result);
    const title = untimed ? phrase(starterText.afterKeys, { keys: shown }) : titleWithoutKeys;
    const stretch = stretchOfSound(moment, keys === timed);
    return {
      kind: playCheck.name,
      title: textOfPhrase(files, title),
      ...(keys && { keys }),
      ...expected,
      ...(stretch && { sounds: [stretch] }),
    };
  };
  const needsWaits = usesTime(moment.source) && !(moment.hasEnded && untimed === '');
  return (needsWaits ? [timed, untimed] : [untimed, timed]).map(checkWith);
}

/** An exercise of just this program and this check, so that the check can be tried while the draft is unfinished. */
export function trialOf({ text, language, support = [], map }: Source, check: Fields): Exercise | undefined {
  const ending = language === 'pseudo' ? 'pseudo' : 'js';
  const { pack } = readPack({
    'pack.yaml': JSON.stringify({
      format: PACK_FORMAT,
      id: 'trial',
      languages: ['en'],
      title: '',
      steps: ['one'],
    }),
    'one/step.yaml': JSON.stringify({ title: '', checks: [check] }, (_key, value: unknown) =>
      withEnglish(value),
    ),
    'one/text.en.md': '',
    [`one/starter.${ending}`]: '',
    [`one/solution.${ending}`]: '',
  });
  const exercise = pack?.steps[0] && exerciseOf(pack, pack.steps[0], 'en');
  return exercise && { ...exercise, surroundings: { language, support, map }, solution: { source: text } };
}

function withEnglish(value: unknown): unknown {
  const { ro, fr } = asFields(value);
  return (ro ?? fr) === undefined ? value : { en: ro ?? fr, ...asFields(value) };
}

/** Where the check that plays random keys stands among a step's checks, or -1. */
export function randomCheckIndex(files: PackFiles, stepYaml: string): number {
  return checksIn(files, stepYaml).findIndex(
    ({ kind, random }) => kind === sameCheck.name && random !== undefined,
  );
}

/** The keys that a program tests for, and a spread of clicks if it listens to those. */
export function randomParts(source: Source, tested: readonly string[]): string {
  const keys =
    tested.length === 0 && mentions(source, callsThat('listens-to-keys'))
      ? ['sus', 'jos', 'stanga', 'dreapta', 'spatiu']
      : tested;
  const places = mentions(source, callsThat('listens-to-clicks')) ? [2, 5, 9] : [];
  const clicks = places.flatMap((x) => places.map((y) => writeMove({ kind: 'click', x, y })));
  if (!mentions(source, callsThat('reads-held-key')))
    return [...keys.map((key) => writeMove({ kind: 'key', key })), ...clicks].join('');
  // A held key shows only as time passes.
  const holds = keys.flatMap((key): Move[] => [
    { kind: 'key', key, isHeld: true },
    { kind: 'release', key },
    { kind: 'wait', ms: HOLD_MS },
  ]);
  return [...holds.map(writeMove), ...clicks].join('');
}

/** A game that starts by asking a name would get no further without the lines that were `typed`. */
export function withRandomCheck(
  files: PackFiles,
  stepYaml: string,
  keys: string,
  typed: readonly string[],
): PackFiles {
  if (randomCheckIndex(files, stepYaml) >= 0) return files;
  const title = textOfPhrase(files, phrase(starterText.randomKeys));
  // A stricter check would refuse the colours that the step's other checks allow.
  const accept = checksIn(files, stepYaml).find((check) => check.accept)?.accept;
  const fields = { title, random: { keys }, accept, lines: typed.length > 0 ? typed : undefined };
  const added = withItem(files, stepYaml, ['checks'], newCheck(files, sameCheck, fields));
  return typed.length > 0 ? withFormat(added, FORMAT_WITH_LINES) : added;
}

/** A check that plays other games too loses only its random ones. */
export function withoutRandomKeys(files: PackFiles, stepYaml: string): PackFiles {
  const index = randomCheckIndex(files, stepYaml);
  const check = checksIn(files, stepYaml)[index];
  if (!check) return files;
  return asList(check.keys).length > 0 || check.generator
    ? withField(files, stepYaml, ['checks', index, 'random'], undefined)
    : withItemMoved(files, stepYaml, ['checks'], index);
}
