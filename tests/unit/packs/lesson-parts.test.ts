import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseMarkdown } from '../../../src/packs/markdown.ts';
import { splitTask } from '../../../src/packs/task-section.ts';
import { addedLines, isWorthMarking, placeToWork } from '../../../src/steps/code/compare-lines.ts';
import { previewPiecesOf } from '../../../src/workbench/content-preview.ts';

test('the task runs from the last ## heading to the next heading', () => {
  expect(splitTask(parseMarkdown('## Idea\n\na\n\n## Do\n\nb\n\n### More\n\nc'))).toEqual({
    task: parseMarkdown('## Do\n\nb'),
    rest: parseMarkdown('## Idea\n\na\n\n### More\n\nc'),
  });
  expect(splitTask(parseMarkdown('a'))).toEqual({ task: [], rest: parseMarkdown('a') });
});

test('a long program opens at its work, also when it is the learner’s own', () => {
  const top = 'f();\n'.repeat(20);
  const starter = `${top}function g() {\n  // here\n}`;
  const solution = `let n;\n${top}function g() {\n  n++;\n}`;
  expect(placeToWork(starter, starter, solution)).toBe(22);
  expect(placeToWork(`${top}${top}function g() {\n}`, starter, solution)).toBe(41);
  expect(placeToWork('h();\n'.repeat(40), starter, solution)).toBeUndefined();
  expect(placeToWork('// here', '// here', 'f();')).toBeUndefined();
});

test('opening a program does not give away a bug that is to be found', () => {
  const [starter, solution] = ['a();', 'b();'].map((last) => 'f();\n'.repeat(20) + last);
  expect(placeToWork(starter, starter, solution)).toBeUndefined();
  expect(placeToWork(starter, starter, solution, true)).toBe(21);
});

test('differences are marked only where most of the attempt is like the solution', () => {
  const solution = 'let x = 1;\nx++;\nAprinde(x, 1);\nStinge(x, 2);';
  expect(isWorthMarking(solution.replace('x++', 'x--'), solution)).toBe(true);
  expect(isWorthMarking(solution.replaceAll('x', 'mine'), solution)).toBe(false);
});

test('a long game under the learner’s own names opens at its work, and is compared plainly', () => {
  const [starter, solution] = ['starter', 'solution'].map((name) =>
    readFileSync(`lessons/x-si-0/diagonale/${name}.js`, 'utf8'),
  );
  const own = starter
    .replace(/ *\/\/.*/g, '')
    .replace(/\b(tabla|cursor[LC]|jucator|Castiga|t|j)\b/g, 'my_$1');
  const place = placeToWork(starter, starter, solution);
  expect(place - placeToWork(own, starter, solution)).toBe(2);
  expect(isWorthMarking(starter, solution)).toBe(true);
  expect(isWorthMarking(own, solution)).toBe(false);
  const marked = addedLines(starter, solution).flatMap((isAdded, index) => (isAdded ? [index + 1] : []));
  expect(marked).toEqual([place, place + 1]);
  expect(addedLines('', solution)).not.toContain(true);
});

test('a version shows a painted screen as a picture, and a program as text', () => {
  const design = { screens: [{ name: 'Start', rows: ['R.', '.R'] }] };
  expect(previewPiecesOf({ source: '', design })).toEqual(['Start', ['R.', '.R']]);
  expect(previewPiecesOf({ source: 'R.\n.R' })).toEqual(['R.\n.R']);
});
