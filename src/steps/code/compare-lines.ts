import { COLOURS } from '../../../sandbox/colours.ts';
import { isLibraryName } from '../../../sandbox/library.ts';

/** These are in view when a program opens at its top. */
const FIRST_LINES = 5;
const FEWEST_OWN_LINES = 3;
/** One loop with another name for its counter is still easy to compare. */
const FEWEST_RENAMED_LINES = 5;

const NAME = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
const KEYWORD = /^(?:let|const|function|return|if|else|for|while|true|false)$/;

function linesOf(text: string): string[] {
  return text.split('\n').map((line) => line.trim());
}

function isComment(line: string): boolean {
  return /^(?:\/\/|#)/.test(line);
}

/** What is left of a line without its spaces, its comment, and the names that its author chose. */
function shapeOf(line: string): string {
  const isGiven = (name: string): boolean =>
    KEYWORD.test(name) || isLibraryName(name) || COLOURS.some((colour) => colour === name);
  return codeOf(line.replace(NAME, (name) => (isGiven(name) ? name : '_')));
}

function codeOf(line: string): string {
  return isComment(line) ? '' : line.replace(/\/\/.*|[\s;]/g, '');
}

function onlyIndexOf(lines: readonly string[], line: string): number {
  const index = lines.indexOf(line);
  return /\p{L}/u.test(line) && index === lines.lastIndexOf(line) ? index : -1;
}

/** The first comment that the solution replaces, or else the first line at which the two part. */
function placeInStarter(starter: readonly string[], solution: readonly string[], goesOn: boolean): number {
  const kept = new Set(solution);
  const note = starter.findIndex((line) => isComment(line) && !kept.has(line));
  // In a program that is new to the learner, finding that line may be the task.
  return note < 0 && goesOn ? starter.findIndex((line, index) => line !== solution[index]) : note;
}

/**
 * The line of `text` at which a step's work lies, if that is far down. A learner's own program lacks the starter's
 * comments, so the nearest line above that both have, under any names, stands in. `goesOn` says that the step
 * carries on an earlier one.
 */
export function placeToWork(
  text: string,
  starter: string,
  solution: string,
  goesOn = false,
): number | undefined {
  const [own, given] = [linesOf(text), linesOf(starter)];
  const [ownShapes, givenShapes] = [own.map(shapeOf), given.map(shapeOf)];
  const place = placeInStarter(given, linesOf(solution), goesOn);
  const inOwn = (line: string): number => {
    const same = onlyIndexOf(own, line);
    return same >= 0 || onlyIndexOf(givenShapes, shapeOf(line)) < 0
      ? same
      : onlyIndexOf(ownShapes, shapeOf(line));
  };
  const landmark = given
    .slice(0, place + 1)
    .reverse()
    .find((line) => inOwn(line) >= 0);
  const found = landmark === undefined ? -1 : inOwn(landmark);
  const line = (text === starter ? place : found) + 1;
  return solution && line > FIRST_LINES ? line : undefined;
}

/** Where an attempt is in the learner's own words or names, marking each difference would bury those that matter. */
export function isWorthMarking(attempt: string, solution: string): boolean {
  const code = (text: string): string[] => linesOf(text).filter((line) => /\p{L}/u.test(codeOf(line)));
  const [lines, given] = [code(attempt), code(solution)];
  const [known, shapes] = [new Set(given.map(codeOf)), new Set(given.map(shapeOf))];
  const own = lines.filter((line) => !known.has(codeOf(line)));
  const renamed = own.filter((line) => shapes.has(shapeOf(line)));
  if (renamed.length >= FEWEST_RENAMED_LINES) return false;
  return own.length < FEWEST_OWN_LINES || own.length * 2 < lines.length;
}

/** For each line of a solution, whether the step adds it to the starter. Where most are new, none is singled out. */
export function addedLines(starter: string, solution: string): boolean[] {
  const given = new Set(linesOf(starter).map(codeOf));
  const lines = linesOf(solution).map(codeOf);
  const added = lines.map((line) => /\p{L}/u.test(line) && !given.has(line));
  const isMost = added.filter(Boolean).length * 2 >= lines.filter((line) => /\p{L}/u.test(line)).length;
  return added.map((isAdded) => isAdded && !isMost);
}
