import { picturaText } from './words/pictura.ts';
import type { GalleryProgram } from './gallery-program.ts';
import template from './programs/pictura.js?raw';
import { fillProgram } from './fill-program.ts';

export const pictura: GalleryProgram = {
  id: 'pictura',
  title: picturaText.title,
  description: picturaText.description,
  picture: [
    '........GG',
    '...RR...GG',
    '..RRRR....',
    '.RRRRRR...',
    '..GGGG..V.',
    '..GAG#.VVV',
    '..GGG#..#.',
    'VVVVVVVVVV',
    '..........',
    '#+RRGGVTAA',
  ],
  source: (locale) => fillProgram(template, picturaText, locale),
};
