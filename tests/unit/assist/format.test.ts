import { expect, test } from 'vitest';
import { editorText } from '../../../src/language/words/editor.ts';
import { phrase } from '../../../src/platform/i18n/message.ts';
import { formatProgram } from '../../../src/language/assist/format.ts';
import { atCaret } from './caret.ts';

test.each([
  ['if(a){Scr‸ie("ș")}', "if (a) {\n  Scr‸ie('ș');\n}\n"],
  ['// rând\nvar le‸t=010', '// rând\nvar le‸t = 010;\n'],
  ['‸', '‸'],
])('%j becomes %j', async (before, after) => {
  const [text, caret] = atCaret(before);
  const [tidyText, tidyCaret] = atCaret(after);
  expect(await formatProgram({ text, caret })).toEqual({ text: tidyText, caret: tidyCaret });
});

test('a mistake is refused with its line', async () => {
  expect(await formatProgram({ text: 'a;\nAprinde(1 2)', caret: 0 })).toEqual({
    refusal: phrase(editorText.formatMistake, { line: 2 }),
  });
});

test('nesting too deep to follow is not called a mistake', async () => {
  const text = '['.repeat(50_000) + ']'.repeat(50_000);
  expect(await formatProgram({ text, caret: 0 })).toEqual({ refusal: phrase(editorText.formatTooBig) });
});
