/** These are in view when a program opens at its top. */
const FIRST_LINES = 5;
const FEWEST_OWN_LINES = 3;

function linesOf(text: string): string[] {
  return text.split('\n').map((line) => line.trim());
}

function isComment(line: string): boolean {
  return /^(?:\/\/|#)/.test(line);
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
 * comments, so the nearest line above that both have stands in. `goesOn` says that the step carries on an earlier one.
 */
export function placeToWork(
  text: string,
  starter: string,
  solution: string,
  goesOn = false,
): number | undefined {
  const [own, given] = [linesOf(text), linesOf(starter)];
  const place = placeInStarter(given, linesOf(solution), goesOn);
  const landmark = given
    .slice(0, place + 1)
    .reverse()
    .find((line) => /\p{L}/u.test(line) && own.includes(line) && own.indexOf(line) === own.lastIndexOf(line));
  const found = landmark === undefined ? -1 : own.indexOf(landmark);
  const line = (text === starter ? place : found) + 1;
  return solution && line > FIRST_LINES ? line : undefined;
}

/** Where most of an attempt is in the learner's own words, marking each difference would mark everything. */
export function isWorthMarking(attempt: string, solution: string): boolean {
  const code = (text: string): string[] =>
    linesOf(text)
      .filter((line) => /\p{L}/u.test(line) && !isComment(line))
      .map((line) => line.replace(/[\s;]/g, ''));
  const [lines, known] = [code(attempt), new Set(code(solution))];
  const own = lines.filter((line) => !known.has(line)).length;
  return own < FEWEST_OWN_LINES || own * 2 < lines.length;
}
