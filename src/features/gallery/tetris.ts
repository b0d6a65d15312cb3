import { tetrisText } from './words/tetris.ts';
import type { GalleryProgram } from './gallery-program.ts';
import template from './programs/tetris.js?raw';
import { fillProgram } from './fill-program.ts';

export const tetris: GalleryProgram = {
  id: 'tetris',
  title: tetrisText.title,
  description: tetrisText.description,
  picture: [
    '..........',
    '....LLL...',
    '.....L....',
    '..........',
    '..........',
    '.........T',
    'A........T',
    'AAA.....PT',
    'GGRR..PPPT',
    'GG.RRTTTT.',
  ],
  source: (locale) => fillProgram(template, tetrisText, locale),
};
