import { languages } from 'monaco-editor/editor';
import { COLOURS } from '../../../../sandbox/colours.ts';
import { LIBRARY_NAMES } from '../../../../sandbox/library.ts';
import { BUILT_INS, KEYWORDS } from '../../../language/pseudo/words.ts';
import { BASIC_CONFIGURATION, NAME, STRING_RULES } from './language-basics.ts';

const GRAMMAR: languages.IMonarchLanguage = {
  unicode: true,
  keywords: [...KEYWORDS, ...KEYWORDS.map((word) => word.toUpperCase()), 'true', 'false'],
  library: [...LIBRARY_NAMES, ...BUILT_INS],
  colours: [...COLOURS],
  tokenizer: {
    root: [
      [/\.\.\.|…/, 'comment'],
      // After a dot, even a keyword is a name.
      [/\.[\p{ID_Start}_]\p{ID_Continue}*/u, ''],
      // Prose touches both its brackets, which a pair of comparisons seldom does.
      [/<\p{L}[^<>]*[^\s<>-]>/u, 'comment'],
      [
        NAME,
        {
          cases: {
            '@keywords': 'keyword',
            '@library': 'library',
            '@colours': 'colour',
            '~\\p{Lu}.*': 'type',
            '@default': '',
          },
        },
      ],
      [/#.*/, 'comment'],
      [/\d+(?:\.\d+)?/, 'number'],
      ...STRING_RULES,
      [/->/, 'keyword'],
    ],
  },
};

export function registerPseudo(): void {
  languages.register({ id: 'pseudo' });
  languages.setMonarchTokensProvider('pseudo', GRAMMAR);
  languages.setLanguageConfiguration('pseudo', {
    ...BASIC_CONFIGURATION,
    comments: { lineComment: '#' },
    onEnterRules: [
      {
        beforeText: /^[^#]*(?::|\smatch)\s*(?:#.*)?$/,
        action: { indentAction: languages.IndentAction.Indent },
      },
    ],
  });
}
