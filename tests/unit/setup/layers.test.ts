import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';

// The project's own settings, less the types, which a file that is not on the disk cannot have.
const eslint = new ESLint({
  overrideConfig: typescript.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => ruleId === 'aprinde/layers',
});

async function complaints(filePath, text) {
  const [{ messages }] = await eslint.lintText(text, { filePath });
  return messages.map(({ messageId, message }) => messageId ?? message);
}

test.each([
  `import { x } from 'PATH';`,
  `import 'PATH';`,
  `import type { X } from 'PATH';`,
  `import url from 'PATH?worker&url';`,
  `export { x } from 'PATH';`,
  `export * from 'PATH';`,
  `void import('PATH');`,
  `type X = typeof import('PATH');`,
  `new URL('PATH', import.meta.url);`,
])('%s may point down, and not up', async (text) => {
  expect(await complaints('src/runs/a.ts', text.replace('PATH', '../platform/b.ts'))).toEqual([]);
  expect(await complaints('src/runs/a.ts', text.replace('PATH', '../app/b.ts'))).toEqual(['notBelow']);
});

test.each([
  ['src/features/lesson/deep/a.ts', '../b.ts', []],
  ['src/features/lesson/a.ts', 'lit', []],
  ['src/features/online/a.ts', '../studio/b.ts', ['notBelow']],
  ['src/platform/storage/a.ts', '../ui/b.ts', ['notBelow']],
  ['src/runs/a.ts', '/src/app/b.ts', ['notBelow']],
  ['sandbox/a.ts', '../src/platform/b.ts', ['notBelow']],
  ['src/app/a.ts', '../../tests/b.ts', ['unlisted']],
  ['src/quiz/a.ts', 'lit', ['unlisted']],
  ['src/features/quiz/a.ts', 'lit', ['unlisted']],
  // A new kind of step needs no entry.
  ['src/steps/a.ts', './quiz/b.ts', []],
  ['src/steps/quiz/view/a.ts', '../b.ts', []],
  ['src/steps/quiz/a.ts', '../../packs/b.ts', []],
  ['src/steps/quiz/a.ts', '../poll/b.ts', ['notBelow']],
  ['src/steps/quiz/a.ts', '../b.ts', ['notBelow']],
])('%s importing %s gives %j', async (file, path, expected) => {
  expect(await complaints(file, `import '${path}';`)).toEqual(expected);
});

test('a computed path is refused', async () => {
  expect(await complaints('src/runs/a.ts', 'void import(`../${name}/b.ts`);')).toEqual(['computed']);
});
