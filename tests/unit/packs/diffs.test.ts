import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultOf } from '../../../src/features/studio/model/faults.ts';
import { readablePart } from '../../../src/features/studio/model/readable-part.ts';
import { applyDiff } from '../../../src/packs/diff.ts';
import { expandDiffs } from '../../../src/packs/expand-diffs.ts';
import { decodePackLink, encodePackLink, readPackFile, writePackFile } from '../../../src/packs/pack-file.ts';
import { say } from '../../../src/platform/i18n/message.ts';
import { issueLines, onePack, packOf } from '../support/packs.ts';
import { readPack } from '../../../src/steps/read-pack.ts';

const SOLUTION = 'a();\nif (x) {\n  b();\n}\n\nif (y) {\n  b();\n}\n';
const DIFF = 'one/mistakes/m.js.diff';

function packWith(files, step = {}) {
  const mistakes = [{ file: 'mistakes/m.js.diff', message: 'No.' }];
  const pack = onePack(
    { checks: [{ kind: 'same' }], mistakes, ...step },
    { 'solution.js': SOLUTION, 'mistakes/m.js.diff': '- a();\n+ c();\n', ...files },
  );
  return { ...pack, 'pack.yaml': pack['pack.yaml'].replace('format: 1', 'format: 2') };
}

const faultsOf = (files) => issueLines(readPack(files).issues ?? []);

test.each([
  ['a changed line', '- a();\n+ c();', SOLUTION.replace('a()', 'c()')],
  ['a line chosen by its neighbour', '  if (y) {\n-   b();', 'a();\nif (x) {\n  b();\n}\n\nif (y) {\n}\n'],
  ['added lines, one of them empty', '+ c();\n+\n  a();', `c();\n\n${SOLUTION}`],
  ['a removed empty line', '-\n  if (y) {', SOLUTION.replace('\n\n', '\n')],
  [
    'replacements in any order, each made in the solution as written',
    '\n- if (y) {\n+ if (x) {\n\n\n- if (x) {\n+ if (y) {\n',
    'a();\nif (y) {\n  b();\n}\n\nif (x) {\n  b();\n}\n',
  ],
  ['signs that a pattern would read', '- a();\n+ $& $1 \\n', `$& $1 \\n${SOLUTION.slice(4)}`],
])('a diff can hold %s', (_name, diff, whole) => {
  expect(applyDiff(SOLUTION, diff).text).toBe(whole);
});

test('a replacement changes its own lines and no others, whatever they look like', () => {
  const lines = fc.array(fc.constantFrom('a', ' a', '- a', '+', '}', ''), { maxLength: 5 });
  const marked = (sign, some) => some.map((line) => `${sign} ${line}`);
  fc.assert(
    fc.property(lines, lines, lines, lines, (above, removed, added, below) => {
      const solution = [...above, 'here', ...removed, ...below, 'end'].join('\n');
      const diff = ['- here', ...marked('-', removed), ...marked('+', added)].join('\n');
      expect(applyDiff(solution, diff).text).toBe([...above, ...added, ...below, 'end\n'].join('\n'));
    }),
    { seed: 12, numRuns: 300 },
  );
});

test.each([
  ['Windows line ends and a BOM', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['old Mac line ends', (text) => text.replaceAll('\n', '\r')],
  ['spaces at the ends of lines', (text) => text.replaceAll('\n', ' \t\n')],
  ['no last line end', (text) => text.trimEnd()],
  ['no-break spaces', (text) => text.replaceAll(' ', '\u00A0')],
])('%s make no difference, in a diff or in its solution', (_name, save) => {
  const diff = '- a();\n+ c();\n\n-\n  if (y) {\n-   b();\n';
  const whole = (solution, text) =>
    packOf(packWith({ 'solution.js': solution, 'mistakes/m.js.diff': text })).code['one/mistakes/m.js'];
  const wanted = 'c();\nif (x) {\n  b();\n}\nif (y) {\n}\n';
  expect(whole(SOLUTION, save(diff))).toBe(wanted);
  // The solution's own lines are kept as they are.
  expect(whole(save(SOLUTION), diff).replace(/[ \t]+$/gm, '')).toBe(wanted);
});

test.each([
  ['- a();\n+ c();\n\n  if (x) {\n- b();', ':5 -: The solution has no such line'],
  ['- a(', ':1 -: The solution has no such line'],
  ['- a();\n- if (y) {', ':1 -: These lines do not follow one another'],
  ['\n-   b();', ':2 -: The solution has this text both at line 3 and at line 7'],
  ['- a();\n+c();', ':2 -: Each line starts with'],
  ['--- solution.js\n+++ m.js', ':1 -: Each line starts with'],
  ['+ c();', ':1 -: I cannot tell where to add'],
  ['- a();\n\n  if (x) {', ':3 -: Nothing is changed here'],
  ['', ':1 -: Nothing is changed here'],
  ['- a();\n  if (x) {\n\n- if (x) {', ':4 -: This replacement and the one at line 1'],
  [`- a();\n${'+ c();\n'.repeat(200)}`, ':201 -: A `.diff` file has at most 200 lines'],
  ['  if (y) {\n-   b();\n+   // {{nothing}}', ':3 -: `words` has no text called `nothing`'],
])('a fault of a diff is named with its line (%#)', (diff, message) => {
  expect(faultsOf(packWith({ 'mistakes/m.js.diff': diff }))).toEqual([
    expect.stringContaining(DIFF + message),
  ]);
});

test.each([
  [{ 'mistakes/m.js': '' }, `${DIFF}:1 -: There is also a file \`one/mistakes/m.js\``],
  [{ 'alternatives/b.diff': '- a();' }, 'b.diff:1 -: Before `.diff`, the name needs the ending'],
  [{ 'alternatives/b.map.diff': '- a();' }, 'b.map.diff:1 -: The file `one/solution.map` is missing'],
  [{ 'solution.js': `a();\n${'b();\n'.repeat(2000)}` }, 'a solution of at most 2'],
  [
    {
      'solution.js': `a();\n//${'ă'.repeat(300_000)}`,
      'mistakes/m.js.diff': `- a();\n+ ${'ă'.repeat(300_000)}`,
    },
    `${DIFF}:1 -: With these replacements the solution is larger than 1 MB`,
  ],
  [
    {
      'solution.js': `a();\n//${'x'.repeat(1_000_000)}`,
      ...Object.fromEntries(Array.from({ length: 1900 }, (_, n) => [`alternatives/${n}.js.diff`, '- a();'])),
    },
    'The pack is larger than 16 MB',
  ],
])('a diff that cannot stand for a file is refused (%#)', (files, message) => {
  expect(faultsOf(packWith(files))).toEqual([expect.stringContaining(message)]);
});

test('a diff that is named and missing is called by its own name', () => {
  const files = packWith({}, { mistakes: [{ file: 'mistakes/other.js.diff', message: 'No.' }] });
  expect(faultsOf(files)).toEqual([expect.stringContaining('`one/mistakes/other.js.diff` is missing')]);
});

test('diffs need format 2, and those of a newer format are not read', () => {
  const inFormat = (format) => {
    const files = packWith({ 'mistakes/m.js.diff': 'of another shape' });
    return faultsOf({ ...files, 'pack.yaml': files['pack.yaml'].replace('2', format) });
  };
  expect(inFormat(1)).toEqual([expect.stringContaining('needs `format: 2` in `pack.yaml`')]);
  expect(inFormat(3)).toEqual([expect.stringContaining('made for a newer version')]);
});

test('a pack means the same with diffs as with whole files, in any letter case', () => {
  const files = packWith({ 'alternatives/b.js.diff': '- a();' });
  const pack = packOf(files);
  expect(
    [pack.steps[0].mistakes[0].file, ...pack.steps[0].alternatives].map((path) => pack.code[path]),
  ).toEqual([SOLUTION.replace('a()', 'c()'), SOLUTION.slice(5)]);
  const whole = expandDiffs(files).files;
  expect(JSON.stringify(whole)).not.toContain('.diff');
  expect(packOf(whole)).toEqual(pack);
  const shouted = Object.entries(files).map(([path, text]) => [path.toUpperCase(), text]);
  expect(packOf(Object.fromEntries(shouted))).toEqual(pack);
});

test("only the diff's name changes in step.yaml", () => {
  const yaml = (name) =>
    `# mistakes/m.js.diff\nmistakes:\n  - { file: "${name}", message: mistakes/m.js.diff }\n  - file: one/${name} # Again\n`;
  const { files } = expandDiffs(packWith({ 'step.yaml': yaml('mistakes/m.js.diff') }));
  expect(files['one/step.yaml']).toBe(yaml('mistakes/m.js'));
});

test('the diffs of a folder that is not among the steps are left alone', () => {
  const files = { ...packWith({}), 'later/mistakes/m.js.diff': 'unfinished' };
  expect(faultsOf(files)).toEqual([]);
  expect(expandDiffs(files).files['later/mistakes/m.js.diff']).toBe('unfinished');
});

test('a pack file and a link keep diffs as they were written, and take no other .diff file', async () => {
  const files = packWith({});
  expect(await readPackFile(writePackFile({ ...files, 'one/notes.diff': '' }))).toEqual(files);
  expect(decodePackLink(encodePackLink(files))).toEqual(files);
});

test('the studio keeps a diff that does not fit, and leads to it', () => {
  const written = packWith({ 'mistakes/m.js.diff': '- z();' });
  const { files } = expandDiffs(written);
  expect(files).toEqual(written);
  const placeOf = ({ stepId, tab, part }) => `${stepId} ${tab} ${say('en', part)}`;
  expect(readablePart(files).faults.map(placeOf)).toEqual(['one answers Mistake 1']);
  const proved = { file: 'one/mistakes/m.js', line: 1, what: { message: { en: 'It passes.' } } };
  expect(placeOf(faultOf(packWith({}), proved))).toBe('one answers Mistake 1');
});
