import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { ESLint } from 'eslint';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { BROWSER_FLOOR } from '../../../scripts/browsers/floor.js';

const SCRIPT = 'src/platform/sample.ts';
const TOO_NEW = {
  'document.body.showPopover();': 'HTMLElement.showPopover',
  'document.querySelector("p")?.checkVisibility();': 'Element.checkVisibility',
  'Object.groupBy([], String);': 'Object.groupBy',
  'Promise.withResolvers();': 'Promise.withResolvers',
  'URL.canParse("");': 'URL.canParse',
  'AbortSignal.any([]);': 'AbortSignal.any',
  'new Intl.Segmenter();': 'Intl.Segmenter',
  'new Set().union(new Set());': 'Set.union',
  'new Map().keys().toArray();': 'Iterator.toArray',
  'new Uint8Array().toSorted();': 'TypedArray.toSorted',
  '"".isWellFormed();': 'String.isWellFormed',
  'requestIdleCallback(String);': 'requestIdleCallback',
  'window.requestIdleCallback(String);': 'Window.requestIdleCallback',
  'document.querySelector("p:has(b)");': ':has()',
  'String.raw`<div popover>`;': 'popover',
};
const FINE = ['[1].toSorted().with(0, 2).at(-1);', '({ groupBy: 1 }).groupBy;', 'structuredClone(1);'];

/** The project's own settings, with the types of one file that is not on the disk. */
async function namesRefusedIn(filePath: string, text: string) {
  const options = { lib: ['lib.esnext.d.ts', 'lib.dom.d.ts'], types: [], strict: true };
  const host = ts.createCompilerHost(options, true);
  host.readFile = (name) => (name === filePath ? text : ts.sys.readFile(name));
  const programs = filePath === SCRIPT ? [ts.createProgram([filePath], options, host)] : [];
  const eslint = new ESLint({
    overrideConfig: { files: [SCRIPT], languageOptions: { parserOptions: { project: null, programs } } },
    ruleFilter: ({ ruleId }) => ruleId.startsWith('floor/'),
  });
  const [{ messages }] = await eslint.lintText(text, { filePath });
  return messages.map(({ message }) => message.split(' is not in ')[0]);
}

test('the linter refuses a built-in that the floor lacks, unless it has a polyfill', async () => {
  const text = [...Object.keys(TOO_NEW), ...FINE].join('\n');
  expect(await namesRefusedIn(SCRIPT, text)).toEqual(Object.values(TOO_NEW));
});

test.each([
  ['a:has(b) { color: red }', [':has']],
  ['a { b { color: red } }', ['Nesting']],
  ['a { color: color-mix(in srgb, red, blue) }', ['color-mix()']],
  ['a { --ink: light-dark(red, blue) }', ['light-dark()']],
  ['a { field-sizing: var(--sizing) }', ['field-sizing']],
  ['a { grid-template-rows: subgrid }', ['grid-template-rows: subgrid']],
  ['a { height: 2lh }', ['The unit lh']],
  ['@starting-style { a { opacity: 0 } }', ['@starting-style']],
  ['@supports selector(:has(*)) { a:has(b) { color: red } }', []],
  ['a:is(b) { height: 100dvh; user-select: none }', []],
])('in the style %s, the linter refuses %j', async (text, names) => {
  expect(await namesRefusedIn('src/app/sample.css', text)).toEqual(names);
});

test.each([
  ['Chrome/108.0.0.0 Safari/537.36', true],
  ['Chrome/109.0.0.0 Safari/537.36 Edg/109.0', false],
  ['Version/4.0 Chrome/120.0.0.0 Mobile Safari/537.36', false],
  ['Gecko/20100101 Firefox/102.0', true],
  ['Gecko/20100101 Firefox/115.0', false],
  ['Version/16.3 Safari/605.1.15', true],
  ['Version/16.4 Safari/605.1.15', false],
  ['Version/17.0 Safari/605.1.15', false],
  ['(iPhone; CPU iPhone OS 15_8 like Mac OS X) CriOS/125.0', true],
  ['(iPad; CPU OS 16_10 like Mac OS X) FxiOS/125.0', false],
  ['An unknown browser', false],
])('that %s is too old is %s', (userAgent, isTold) => {
  const notice = {
    style: {},
    getAttribute: () => JSON.stringify(BROWSER_FLOOR),
    getElementsByTagName: () => [{}],
  };
  runInNewContext(readFileSync('src/app/browser-check.js', 'utf8'), {
    document: { getElementById: () => notice },
    navigator: { userAgent },
    window: { customElements: {}, structuredClone, HTMLDialogElement: {} },
  });
  expect(notice.style.display === 'block').toBe(isTold);
});

test('the README states the floor', () => {
  const { chrome, firefox, safari } = BROWSER_FLOOR;
  const readme = readFileSync('README.md', 'utf8').replaceAll('\n', ' ');
  expect(readme).toContain(`Chrome ${chrome}, Firefox ${firefox} and Safari ${safari}`);
});
