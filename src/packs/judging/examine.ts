import { wantsLine, type Driver } from '../../../sandbox/driver.ts';
import { GuestError, parseGuestJson } from '../../../sandbox/host-errors.ts';
import { KeyScriptError, parseMoves, writeMove, type Move } from '../../../sandbox/key-script.ts';
import { LIMITS } from '../../../sandbox/limits.ts';
import type { Machine } from '../../../sandbox/machine.ts';
import { seededRandom } from '../../../sandbox/random.ts';
import type { Player } from '../../../sandbox/recording.ts';
import { screenToRows, type Screen } from '../../../sandbox/screen.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import { tonesUpTo } from '../../../sandbox/sounds.ts';
import { checkText } from '../words/checks.ts';
import { phrase } from '../../platform/i18n/message.ts';
import type { Compiled } from '../../language/compile.ts';
import { withoutBlocking } from '../../language/waits/without-blocking.ts';
import { blameText } from '../words/blame.ts';
import type { CheckFailure } from './judge.ts';
import { joinParts, originInScript, type ScriptPart } from './script-parts.ts';
import { errorFailure } from './compare.ts';
import guestCode from './guest-check.ts?guest';

/** How long the main program may take, on its own clock, before the script gets its turn. */
const LONGEST_MAIN_MS = 60_000;
/** Enough for a trial that plays a whole game. */
const MOST_MAIN_ANSWERS = 2000;

interface Options {
  readonly players?: Player;
  /** The script starts at the program's first wait or question, so the main program need never end. */
  readonly isAlongside?: boolean;
  /** The choices that the main program offers before the script starts are made at random. */
  readonly answersMain?: boolean;
}

/** What a script passed to `check.fail`. It comes from a stranger's code, so nothing about it is sure. */
export type ScriptFailure = Readonly<Record<string, unknown>>;

export interface Examination {
  /** The input that the script gave, as for `--keys`. */
  readonly keys: string;
  readonly screen: Screen;
  /** One of these three is set. */
  readonly result?: { readonly shown: string; readonly json?: string };
  readonly scriptFailure?: ScriptFailure;
  readonly failure?: CheckFailure;
}

function movesOfScript(keys: string): Move[] {
  try {
    return parseMoves(keys);
  } catch (error) {
    throw error instanceof KeyScriptError ? new GuestError(error.message) : error;
  }
}

/** Why a run ended before its script did. */
function failureOfRun(
  machine: Machine,
  compiled: Compiled,
  parts: readonly ScriptPart[],
  hasStarted: boolean,
): CheckFailure {
  const { error } = machine;
  const origin = error && originInScript(error, compiled, parts, hasStarted);
  if (origin) {
    const { file, line = '', what } = origin;
    return {
      code: 'check-stopped',
      place: `${file}:${line}`,
      origin,
      what: phrase(blameText.checkStopped, { file, what }),
    };
  }
  const failure = errorFailure(machine, compiled);
  if (failure) return failure;
  const file = parts.findLast((part) => part.file)?.file;
  if (!hasStarted || !file) return { code: 'never-ends', what: phrase(checkText.neverEnds) };
  const what = phrase(blameText.unfinished);
  return { code: 'check-unfinished', what, origin: { file, what } };
}

/** Runs a program, and then the body of a function inside it, which sees its names and `check`. */
export async function examine(
  sandbox: Sandbox,
  compiled: Compiled,
  script: string | readonly ScriptPart[],
  caseNumber = 1,
  { players = 1, isAlongside = false, answersMain = false }: Options = {},
): Promise<Examination> {
  const parts = [
    { text: `((script) => (hear) => ${guestCode}.examine(hear, script))(function (check) {` },
    ...(typeof script === 'string' ? [{ text: script }] : script),
    { text: '})' },
  ];
  let until = LONGEST_MAIN_MS;
  let hasStarted = false;
  let outcome: Pick<Examination, 'result' | 'scriptFailure'> | undefined;
  const pressed: Move[] = [];

  function reply(machine: Machine, topic: string, value: unknown): unknown {
    until = LIMITS.clockMs;
    hasStarted = true;
    if (topic === 'case') return caseNumber;
    if (topic === 'screen') return screenToRows(machine.screen);
    if (topic === 'caption') return machine.caption;
    if (topic === 'cards') return machine.cards;
    if (topic === 'sounds') return tonesUpTo(machine);
    if (topic === 'console') return machine.log.since(0).map(({ text }) => text);
    if (topic === 'press') {
      // Keys cannot move a program that is still at its first question.
      if (isAlongside && machine.question) {
        hasStarted = false;
        machine.end();
      }
      for (const move of movesOfScript(String(value))) {
        if (machine.hasEnded) break;
        pressed.push(move);
        if (move.kind !== 'wait') machine.deliver({ ...move, at: machine.clock }, machine.isHandlerSuspended);
        else if (isAlongside) machine.runFor(move.ms);
        else machine.pause(move.ms);
      }
      return null;
    }
    outcome =
      topic === 'fail'
        ? { scriptFailure: Object(value) as ScriptFailure }
        : { result: Object(value) as Examination['result'] };
    machine.end();
    return null;
  }

  const random = seededRandom(~caseNumber);
  let answersLeft = answersMain ? MOST_MAIN_ANSWERS : 0;
  const driver: Driver = {
    wait: (_machine, wake) => (wake <= until ? 'elapsed' : 'end'),
    answer(machine, question) {
      if (hasStarted) return 'end';
      if (isAlongside) return machine.isBlocked ? 'end' : 'later';
      if (wantsLine(question) || answersLeft-- <= 0) return 'end';
      return Math.floor(random() * question.choices.length);
    },
  };
  const program = isAlongside ? withoutBlocking(compiled.program) : compiled.program;
  const machine = await sandbox.play(program, driver, {
    seed: caseNumber,
    players,
    probe: {
      code: joinParts(parts),
      isAlongside,
      hear(machine, topic, text) {
        const answer = machine.hasEnded ? null : reply(machine, topic, parseGuestJson(text));
        return machine.hasEnded && topic !== 'done' ? 'ended' : JSON.stringify(answer);
      },
    },
  });
  const failure = outcome ? undefined : failureOfRun(machine, compiled, parts, hasStarted);
  return { ...outcome, failure, keys: pressed.map(writeMove).join(''), screen: machine.screen };
}
