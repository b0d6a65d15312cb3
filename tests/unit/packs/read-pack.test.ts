import { expect, test } from 'vitest';
import { proofRequest } from '../../../src/packs/examples.ts';
import { issueLines, onePack, packOf } from '../support/packs.ts';
import { sandbox } from '../support/run.ts';
import { proveStep } from '../../../src/steps/grading.ts';
import { readPack } from '../../../src/steps/read-pack.ts';

const STEP = { checks: [{ kind: 'same' }] };
const GOOD = onePack(STEP, { 'solution.js': 'Aprinde(1, 1)' });
const CHECK = 'title: One\nchecks:\n  - title: It\n';

test.each([
  [
    'one/step.yaml',
    `${CHECK}    kind: sane\n`,
    'one/step.yaml:4 checks[1].kind: It must be one of: play, same',
  ],
  [
    'one/step.yaml',
    `${CHECK}    kind: same\n    kyes: [a]\n`,
    'one/step.yaml:5 checks[1].kyes: There is no such field',
  ],
  [
    'one/step.yaml',
    `${CHECK}    kind: same\n    keys: [a, <up>]\n`,
    'one/step.yaml:5 checks[1].keys[2]: Keys are written',
  ],
  [
    'one/step.yaml',
    `${CHECK}    kind: play\n    screen: |\n      ..\n      .\n`,
    ':5 checks[1].screen: All the rows',
  ],
  ['one/step.yaml', `${CHECK}    kind: play\n`, ':3 checks[1]: The check needs'],
  ['one/step.yaml', `${CHECK}    kind: sketch\n`, 'cannot have a `sketch` check'],
  [
    'one/step.yaml',
    `${CHECK}    kind: same\nhints:\n  - ro: Salut\n`,
    ':6 hints[1]: The text is missing in: en',
  ],
  [
    'one/step.yaml',
    `${CHECK}    kind: same\nhints:\n  - de: Hallo\n`,
    ':6 hints[1].de: There is no such field',
  ],
  [
    'one/step.yaml',
    `${CHECK}    kind: same\nsupport: [../../secret.js]\n`,
    ':5 support[1]: The file `../../secret.js` is missing',
  ],
  ['one/step.yaml', `${CHECK}    kind: same\nstartFrom: one\n`, ':5 startFrom: `one` is not an earlier step'],
  ['one/step.yaml', `${CHECK}\tkind: same\n`, ':4 -: This line starts with a tab'],
  ['one/step.yaml', 'checks: []\n', ':1 title: This field is missing'],
  ['one/solution.js', '\n// {{nothing}}', 'one/solution.js:2 -: `words` has no text called `nothing`'],
  ['one/text.en.md', undefined, 'The file `one/text.en.md` is missing'],
  ['pack.yaml', 'format: 3\nfuture: true\n', 'pack.yaml:1 format: This pack was made for a newer version'],
  ['pack.yaml', GOOD['pack.yaml'].replace('mine', 'My pack'), 'pack.yaml:2 id: An id has only'],
  [
    'pack.yaml',
    `a: &a [x, x]\n${[...'bcdefghijk'].map((n, i) => `${n}: &${n} [${`*${'abcdefghij'[i]}, `.repeat(9)}]`).join('\n')}`,
    'aliases (`*name`) repeat too many times',
  ],
])('a fault in %s is named with its line and field (%#)', (path, text, message) => {
  const files = Object.fromEntries(
    Object.entries({ ...GOOD, [path]: text }).filter(([, content]) => content !== undefined),
  );
  expect(issueLines(readPack(files).issues)).toEqual([expect.stringContaining(message)]);
});

test('the letter case of file names makes no difference', () => {
  const shouted = Object.fromEntries(Object.entries(GOOD).map(([path, text]) => [path.toUpperCase(), text]));
  expect(packOf(shouted)).toEqual(packOf(GOOD));
});

const mistake = (file) => ({ file, message: 'No.' });

test.each([
  [{}, {}, []],
  [{}, { 'starter.js': 'Aprinde(1, 1)' }, ['starter.js:1 -: The starter already passes']],
  [{}, { 'alternatives/b.js': 'Aprinde(1, 2)' }, ['b.js:1 -: This right answer fails check 1']],
  [{}, { 'solution.js': 'Aprinde(1, 1)\nAprinde(0, 0)' }, ['solution.js:2 -: The point (0, 0) is off']],
  [
    {},
    { 'text.en.md': 'Look:\n\n```js\n\nAprind(1, 1)\n```\n```js part\nreturn x\n```' },
    ['text.en.md:5 -: The code in the text'],
  ],
  [{ mistakes: [mistake('m.js')] }, { 'm.js': 'Aprinde(1, 1, NEGRU)' }, ['Mistake 1 passes']],
  [{ mistakes: [mistake('m.js')] }, { 'm.js': 'Stinge(1, 1)' }, ['The starter behaves like mistake 1']],
  [
    { mistakes: [mistake('m.js'), mistake('n.js')] },
    { 'm.js': 'Aprinde(2, 2)', 'n.js': 'Aprinde(2, 1 + 1)' },
    ['Mistake 2 behaves like mistake 1'],
  ],
])('proving a step finds what is wrong with it (%#)', async (step, files, expected) => {
  const pack = packOf(onePack({ ...STEP, ...step }, { 'solution.js': 'Aprinde(1, 1)', ...files }));
  const issues = issueLines(await proveStep(sandbox, proofRequest(pack, 'one')));
  expect(issues).toEqual(expected.map((words) => expect.stringContaining(words)));
});
