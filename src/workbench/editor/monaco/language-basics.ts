import type { languages } from 'monaco-editor/editor';

/** A name in any alphabet: `rând` and `trésor` are one word each. */
export const NAME = /[\p{ID_Start}_$][\p{ID_Continue}$]*/u;

/** What JavaScript and the pseudo-code have in common. */
export const BASIC_CONFIGURATION: languages.LanguageConfiguration = {
  wordPattern: /[\p{ID_Continue}$]+/gu,
  brackets: [
    ['{', '}'],
    ['[', ']'],
    ['(', ')'],
  ],
  autoClosingPairs: [
    { open: '{', close: '}', notIn: ['string', 'comment'] },
    { open: '[', close: ']', notIn: ['string', 'comment'] },
    { open: '(', close: ')', notIn: ['string', 'comment'] },
    { open: '"', close: '"', notIn: ['string', 'comment'] },
    { open: "'", close: "'", notIn: ['string', 'comment'] },
    { open: '`', close: '`', notIn: ['string', 'comment'] },
  ],
};

/** A text that is never closed ends with its line. */
export const STRING_RULES: languages.IMonarchLanguageRule[] = [
  [/"(?:[^"\\]|\\.)*"?/, 'string'],
  [/'(?:[^'\\]|\\.)*'?/, 'string'],
];
