import { stringify } from 'yaml';
import type { Locale } from '../../../platform/i18n/locale.ts';
import { exampleText } from '../words/example-pack.ts';
import { FORMAT_WITH_DIFFS } from '../../../packs/limits.ts';
import type { PackFiles } from '../../../packs/pack.ts';

const loopUpTo = (last: number): string => `for (let x = 1; x <= ${last}; x++) {`;

/** A small sound pack in one language, to be changed into one's own. */
export function examplePack(id: string, locale: Locale): PackFiles {
  const say = (name: keyof typeof exampleText): string => exampleText[name][locale];
  const grass = `${'..........\n'.repeat(9)}VVVVVVVVVV\n`;
  const pack = {
    format: FORMAT_WITH_DIFFS,
    id,
    version: 1,
    languages: [locale],
    title: say('title'),
    description: say('description'),
    picture: grass,
    steps: ['grass'],
  };
  const step = {
    title: say('stepTitle'),
    hints: [say('firstHint'), say('secondHint'), say('thirdHint')],
    checks: [
      { kind: 'play', title: say('pictureCheck'), screen: grass },
      { kind: 'uses', title: say('loopCheck'), what: 'loop' },
    ],
    mistakes: [{ file: 'mistakes/one-short.js.diff', message: say('oneShort') }],
  };
  return {
    'pack.yaml': stringify(pack, { aliasDuplicateObjects: false }),
    'grass/step.yaml': stringify(step),
    [`grass/text.${locale}.md`]: `${say('text')}\n`,
    'grass/starter.js': 'Aprinde(1, 1, VERDE);\n',
    'grass/solution.js': `${loopUpTo(10)}\n  Aprinde(x, 1, VERDE);\n}\n`,
    'grass/alternatives/while.js': 'let x = 10;\nwhile (x > 0) {\n  Aprinde(x, 1, VERDE);\n  x = x - 1;\n}\n',
    'grass/mistakes/one-short.js.diff': `- ${loopUpTo(10)}\n+ ${loopUpTo(9)}\n`,
  };
}
