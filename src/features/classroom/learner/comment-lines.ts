/** Finds the line that a comment is about, in a text that has changed since. Lines count from 1. */
import type { Comment } from '../api/model.ts';

type Line = NonNullable<Comment['line']>;

/** Of the lines with that text, the nearest. */
function findLine({ number, text }: Line, source: string): number | undefined {
  const matches = source.split('\n').flatMap((line, index) => (line.trim() === text.trim() ? index + 1 : []));
  return matches.sort((first, second) => Math.abs(first - number) - Math.abs(second - number))[0];
}

/** Where a line is after one change, which may be of that very line. Nothing once it is gone. */
function followLine(number: number, before: string, after: string): number | undefined {
  const [old, now] = [before.split('\n'), after.split('\n')];
  const shorter = Math.min(old.length, now.length);
  let head = 0;
  while (head < shorter && old[head] === now[head]) head++;
  let tail = 0;
  while (tail < shorter - head && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  if (number <= head) return number;
  if (number > old.length - tail) return number + now.length - old.length;

  const changed = now.slice(head, now.length - tail);
  if (changed.length === 0) return undefined;
  const moved = findLine({ number: number - head, text: old[number - 1] ?? '' }, changed.join('\n'));
  if (moved !== undefined) return head + moved;
  // One line was typed in or split, or several were joined.
  return old.length - tail - head === 1 || changed.length === 1 ? head + 1 : undefined;
}

/** The present lines of the comments on one open work. */
export class CommentLines {
  private source = '';
  private lines = new Map<string, number | undefined>();

  update(comments: readonly Comment[], source: string): void {
    const lineOf = ({ id, line }: Comment): number | undefined => {
      const known = this.lines.get(id);
      return (known && followLine(known, this.source, source)) ?? (line && findLine(line, source));
    };
    this.lines = new Map(comments.map((comment) => [comment.id, lineOf(comment)]));
    this.source = source;
  }

  of({ id }: Comment): number | undefined {
    return this.lines.get(id);
  }
}
