import { expect, test } from 'vitest';
import { findPictures, repaintEdits } from '../../../src/language/assist/pictures.ts';
import { tokenize, withoutComments } from '../../../src/language/assist/tokens.ts';

const picturesIn = (source) => findPictures(withoutComments(tokenize(source)));

test.each([
  [`const nava = ['?R?', "RRR",];`, ['?R? RRR']],
  [`const cadre = [['R.', '.R'], [\`.V\`, /* foot */ \`V.\`]];`, ['R. .R', '.V V.']],
  [`AprindeImagine(f(1, 2), a[0], ['R']); AprindeImagine(1, 1, [])`, ['R', '']],
  [`const p = ['R', 'V']; AprindeImagine(1, 1, p)`, ['R V']],
  [`const all = [['RRR', 'V']]; AprindeImagine(1, 1, all[0])`, ['RRR V??']],
  [`const keys = ['A', 'R'], none = []; AprindeImagine(1, 1, p)`, []],
  [`const words = ['MAR', 'PARA'], other = ['RR', 'xx'], sum = ['RR', 'RR' + r];`, []],
  [`// ['RR', 'RR']\nScrie("['RR', 'RR']"); const open = ['RR', 'RR`, []],
  [`const wide = ['${'R'.repeat(257)}', '${'R'.repeat(257)}'];`, []],
])('the pictures in %s', (source, pictures) => {
  expect(picturesIn(source).map(({ rows }) => rows.join(' '))).toEqual(pictures);
});

test.each([
  [`p = [ "RR",'VV' ];`, 'R. V.', `p = [ "R.",'V.' ];`],
  [`p = ['RR', 'VV'];`, 'AA RR VV', `p = ['AA', 'RR', 'VV'];`],
  [
    `\tp = [\n\t\t"RR", // hat\n\t\t"VV",\n\t];`,
    'R V A',
    `\tp = [\n\t\t"R", // hat\n\t\t"V",\n\t\t"A",\n\t];`,
  ],
  [`p = [\n    'RR',\n    'VV',\n    'AA'\n];`, 'MMM', `p = [\n    'MMM'\n];`],
  [
    `  AprindeImagine(1, 1, []); Scrie("a")`,
    'R V',
    `  AprindeImagine(1, 1, [\n    "R",\n    "V"\n  ]); Scrie("a")`,
  ],
])('%s, painted as %s', (source, rows, written) => {
  const edits = repaintEdits(source, picturesIn(source)[0], rows.split(' '));
  const result = edits.reduceRight(
    (all, { start, end, text }) => all.slice(0, start) + text + all.slice(end),
    source,
  );
  expect(result).toBe(written);
});
