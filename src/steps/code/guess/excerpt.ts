const MOST_LINES = 14;
const LONGEST_LINE = 200;

/** Enough of a guess to see what it does. */
export function excerptOf(guess: string): string {
  const lines = guess.split('\n');
  const shown = lines
    .slice(0, MOST_LINES)
    .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line));
  return [...shown, ...(lines.length > MOST_LINES ? ['…'] : [])].join('\n');
}
