import { sarpeText } from './words/sarpe.ts';
import type { GalleryProgram } from './gallery-program.ts';
import template from './programs/sarpe.js?raw';
import { fillProgram } from './fill-program.ts';

export const sarpe: GalleryProgram = {
  id: 'sarpe',
  title: sarpeText.title,
  description: sarpeText.description,
  picture: [
    '..........',
    '..........',
    '....VV#.R.',
    '....V.....',
    '....V.....',
    '....VVVV..',
    '.......V..',
    '.V.....V..',
    '.VVVVVVV..',
    '..........',
  ],
  source: (locale) => fillProgram(template, sarpeText, locale),
};
