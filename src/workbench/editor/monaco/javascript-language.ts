import { languages } from 'monaco-editor/editor';
import { COLOURS } from '../../../../sandbox/colours.ts';
import { LIBRARY_NAMES } from '../../../../sandbox/library.ts';
import { KEYWORDS } from '../../../language/assist/keywords.ts';
import { BASIC_CONFIGURATION, NAME, STRING_RULES } from './language-basics.ts';

const REGEX_LITERAL = /\/(?![*/])(?:[^\\/[]|\\.|\[(?:[^\\\]]|\\.)*\])+\/[a-z]*/;

/** Monaco's own grammar would break a name at each diacritic, and knows nothing of the library. */
const GRAMMAR: languages.IMonarchLanguage = {
  unicode: true,
  keywords: KEYWORDS,
  library: LIBRARY_NAMES,
  colours: [...COLOURS],
  tokenizer: {
    root: [
      [
        NAME,
        { cases: { '@keywords': 'keyword', '@library': 'library', '@colours': 'colour', '@default': '' } },
      ],
      [/\/\/.*/, 'comment'],
      [/\/\*/, 'comment', '@comment'],
      [/0[xob][\da-fA-F_]+n?|(?:\d[\d_]*\.?\d*|\.\d+)(?:[eE][+-]?\d+)?n?/, 'number'],
      ...STRING_RULES,
      [/`/, 'string', '@template'],
      // After these signs a slash cannot be a division.
      [new RegExp(`([(,=:!&|?]\\s*)(${REGEX_LITERAL.source})`), ['', 'string']],
      [/\.\.\./, ''],
      [new RegExp(`\\.${NAME.source}`, 'u'), ''],
    ],
    comment: [
      [/\*\//, 'comment', '@pop'],
      [/[^*]+|\*/, 'comment'],
    ],
    template: [
      [/`/, 'string', '@pop'],
      [/\$\{/, '', '@braces'],
      [/[^`\\$]+|\\.|./, 'string'],
    ],
    braces: [[/\{/, '', '@braces'], [/\}/, '', '@pop'], { include: 'root' }],
  },
};

export function registerJavaScript(): void {
  languages.register({ id: 'javascript' });
  languages.setMonarchTokensProvider('javascript', GRAMMAR);
  languages.setLanguageConfiguration('javascript', {
    ...BASIC_CONFIGURATION,
    comments: { lineComment: '//', blockComment: ['/*', '*/'] },
  });
}
