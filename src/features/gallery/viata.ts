import { viataText } from './words/viata.ts';
import type { GalleryProgram } from './gallery-program.ts';
import template from './programs/viata.js?raw';
import { fillProgram } from './fill-program.ts';

export const viata: GalleryProgram = {
  id: 'viata',
  title: viataText.title,
  description: viataText.description,
  picture: [
    '..........',
    '..V....V..',
    '...V...V..',
    '.VVV...V..',
    '..........',
    '..........',
    '......VV..',
    '.VV..V..V.',
    '.VV...VV..',
    '..........',
  ],
  source: (locale) => fillProgram(template, viataText, locale),
};
