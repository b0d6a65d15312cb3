import { expect, it } from 'vitest';
import { blankScreen, screenFromRows } from '../../../sandbox/screen.ts';
import { CommentLines } from '../../../src/features/classroom/learner/comment-lines.ts';
import { wallRows } from '../../../src/features/classroom/learner/wall-screen.ts';

/** The texts in turn, with `/` for a line's end. The comment was made on line 2, `b`. */
it.each([
  ['is where it was made', ['a/b/c'], 2],
  ['is found by its text next week', ['x/y/a/  b/c'], 4],
  ['takes the nearest of equal lines', ['x/x/b/x/b'], 3],
  ['has no line when that was rewritten meanwhile', ['a/z/c'], undefined],
  ['stays while its line is typed in', ['a/b/c', 'a/bz/c', 'a/z/c'], 2],
  ['moves down with its changed line', ['a/b/c', 'a/z/c', 'a//z/c'], 3],
  ['moves up', ['a/b/c', 'b/c'], 1],
  ['stays when a line is added below', ['a/b/c', 'a/b//c'], 2],
  ['follows its line through a tidying', ['a/b/c', 'x/y/  b/z'], 3],
  ['goes with its line', ['a/b/c', 'a/c'], undefined],
  ['comes back with an undo', ['a/b/c', 'a/c', 'a/b/c'], 2],
])('a comment %s', (_title, texts, line) => {
  const comment = { id: 'one', line: { number: 2, text: 'b' } };
  const lines = new CommentLines();
  for (const text of texts) lines.update([comment], text.replaceAll('/', '\n'));
  expect(lines.of(comment)).toBe(line);
});

it('gives the wall a small screen as it is, and a large one with every lone point', () => {
  expect(wallRows(screenFromRows(['R.', '.V']))).toEqual(['R.', '.V']);
  const large = blankScreen(256, 5);
  large.points[256 * 5 - 1] = 1;
  expect(wallRows(large)).toEqual(['.'.repeat(64), `${'.'.repeat(63)}#`]);
});

it('the wall keeps a small ball on a black background', () => {
  const rows = wallRows(screenFromRows([`.${'#'.repeat(127)}`, '#'.repeat(128)]));
  expect(rows).toEqual([`.${'#'.repeat(63)}`]);
});
