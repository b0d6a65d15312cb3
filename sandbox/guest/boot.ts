import { COLOURS } from '../colours.ts';
import { LIBRARY, type LibraryName } from '../library.ts';
import { LIMITS } from '../limits.ts';
import {
  BREAKPOINT,
  COLOUR_AT,
  COLOURED_PREFIX,
  EXAMINE_LOOP,
  LOOP_COUNTS,
  SUSPECT_LOOP,
  WAITS,
  WATCH_PROMISE,
  type GridMap,
} from '../program.ts';
import { seededRandom } from '../random.ts';
import { checkArguments, type KeyEvent } from './arguments.ts';
import { addLocaleMethods, browserGlobals } from './browser-globals.ts';
import { cardCalls } from './cards.ts';
import { builtInNames, examineLoop } from './describe-loop.ts';
import { Aprinde, Culoare, display, drawInColour, Ecran, Stinge, StingeTot } from './drawing.ts';
import {
  Animeaza,
  AscultaClic,
  AscultaTaste,
  entries,
  TastaApasata,
  TastaTinuta,
  timerFunctions,
} from './events.ts';
import { fail, refuse, watchPromise } from './faults.ts';
import { connect, halt, host, type Host } from './host.ts';
import { Aminteste, Pastreaza } from './keeping.ts';
import { defineLazyGlobal, load, prepareLoading, type Evaluate } from './lazy-loading.ts';
import { matrixOfMap } from './map.ts';
import { AprindeDreptunghi, shapeCalls } from './shape-calls.ts';
import { cut, showText } from './show.ts';
import { Melodie, Sunet } from './sound.ts';
import { Citeste, prompt } from './typed-lines.ts';
import { resume, waitingCall, waits, type Wait } from './waits.ts';

export interface Settings {
  readonly seed: number;
  readonly epoch: number;
  readonly players: number;
  readonly names?: readonly string[];
  readonly ownNames: readonly string[];
  readonly loopCount: number;
  readonly map?: GridMap;
}

type LibraryFunction = (...values: never[]) => unknown;

const { stringify } = JSON;

function Vector(length: number): number[] {
  // Pushing keeps the array in the engine's compact form; `new Array(length)` does not.
  const vector: number[] = [];
  while (vector.length < length) vector.push(0);
  return vector;
}

function Matrice(rows: number, columns: number): number[][] {
  if (rows * columns > LIMITS.matrixCells) refuse({ kind: 'cells' }, `Matrice(${rows}, ${columns})`);
  const row = Vector(columns);
  const matrix: number[][] = [];
  while (matrix.length < rows) matrix.push(row.slice());
  return matrix;
}

function Scrie(...values: unknown[]): void {
  host.print(cut(values.map((value) => showText(value, LIMITS.lineLength)).join(' '), LIMITS.lineLength));
}

function* Pauza(ms: number): Generator<Wait, void, boolean> {
  if (!(yield (blocks): boolean => host.pause(ms, blocks))) halt();
}

function* Alege(question: unknown, options: unknown[], player = 0): Generator<Wait, unknown, number> {
  const labels = Array.from(options, (option) => stringify(showText(option, LIMITS.captionLength)));
  const text = showText(question, LIMITS.captionLength);
  const choice = yield (blocks): number => host.choose(text, `[${labels.join()}]`, player, blocks);
  return choice < 0 ? halt() : options[choice];
}

/** Called so often that each tests its usual case in line. */
const SELF_CHECKING = { Aprinde, AprindeDreptunghi, Stinge, Culoare, TastaApasata };

function library(
  random: () => number,
  { players, names, map }: Settings,
): Record<LibraryName, LibraryFunction> {
  const unchecked: Record<Exclude<LibraryName, keyof typeof SELF_CHECKING>, LibraryFunction> = {
    StingeTot,
    Ecran,
    ...shapeCalls,
    Vector,
    Matrice,
    AscultaTaste,
    AscultaClic,
    Animeaza,
    TastaTinuta,
    Alege,
    Citeste,
    Pastreaza,
    Aminteste,
    ...cardCalls,
    Sunet,
    Melodie,
    Scrie,
    Aleator: (min: number, max: number) => {
      if (min > max) refuse({ kind: 'empty-range', min, max }, `Aleator(${min}, ${max})`);
      return min + Math.floor(random() * (max - min + 1));
    },
    Harta: () => (map ? matrixOfMap(map) : refuse({ kind: 'no-map' }, 'Harta()')),
    Mesaj: (text: unknown, player = 0) => host.caption(showText(text, LIMITS.captionLength), player),
    Pauza,
    Jucator: (event: KeyEvent) => event.jucator ?? 1,
    NumarJucatori: () => players,
    NumeJucator: (player: number, otherwise: unknown) => {
      const name = names?.[player - 1] ?? '';
      return name === '' ? otherwise : name;
    },
  };
  const checked = { ...unchecked };
  for (const name of Object.keys(unchecked) as (keyof typeof unchecked)[]) {
    const call = unchecked[name];
    const { parameters } = LIBRARY[name];
    checked[name] = (...values) => {
      checkArguments(name, parameters, values);
      return call(...values);
    };
  }
  return {
    ...checked,
    ...SELF_CHECKING,
    Pauza: waitingCall(checked.Pauza),
    Alege: waitingCall(checked.Alege),
    Citeste: waitingCall(checked.Citeste),
  };
}

/** Runs inside QuickJS before the program, and gives the host its ways in. */
export function boot(givenHost: Host, settingsJson: string, evaluate: Evaluate): object {
  connect(givenHost);
  const settings = JSON.parse(settingsJson) as Settings;
  const { seed, epoch, ownNames, loopCount } = settings;
  let random: () => number;
  const reseed = (given: number): void => {
    random = seededRandom(given);
    Math.random = random;
    builtInNames.set(random, 'Math.random');
  };
  reseed(seed);
  prepareLoading(evaluate, epoch);
  addLocaleMethods();
  // Even when the program has a `Date` of its own, so that the engine's, on the real clock, is out of reach.
  defineLazyGlobal('Date', () => load('date'));
  if (!ownNames.includes('console')) {
    defineLazyGlobal('console', () => {
      builtInNames.set(load('console').log, 'Scrie');
      return load('console');
    });
  }
  const globals: Record<string, unknown> = {
    ...library(() => random(), settings),
    prompt: waitingCall(prompt),
    ...timerFunctions,
    ...browserGlobals(epoch),
  };
  for (const colour of COLOURS) globals[colour] = colour;
  for (const name of ownNames) delete globals[name];
  for (const [name, value] of Object.entries(globals)) {
    // The bundler has shortened their own names, and `Scrie` shows a function by its name.
    if (typeof value === 'function') Object.defineProperty(value, 'name', { value: name });
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  }
  const loopCounts = Vector(2 * loopCount);
  const forCompiledCode = {
    [LOOP_COUNTS]: loopCounts,
    [SUSPECT_LOOP]: -1,
    [EXAMINE_LOOP]: examineLoop,
    [WAITS]: waits,
    [WATCH_PROMISE]: watchPromise,
    [BREAKPOINT]: () => host.breakpoint() || halt(),
    [COLOUR_AT]: Culoare,
    $$refuse: refuse,
    $$reseed: reseed,
    [`${COLOURED_PREFIX}Aprinde`]: drawInColour,
  };
  for (const [name, value] of Object.entries(forCompiledCode)) {
    Object.defineProperty(globalThis, name, { value, writable: true });
  }
  return { ...entries, resume, fail, display, loopCounts };
}
