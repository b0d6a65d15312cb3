import { labirintText } from './words/labirint.ts';
import type { GalleryProgram } from './gallery-program.ts';
import template from './programs/labirint.js?raw';
import { fillProgram } from './fill-program.ts';

export const labirint: GalleryProgram = {
  id: 'labirint',
  title: labirintText.title,
  description: labirintText.description,
  picture: [
    '##########',
    '#...#....V',
    '#.#.#.##.#',
    '#.#...#..#',
    '#.#####.##',
    '#GGR..#..#',
    '#G###.##.#',
    '#GGG#....#',
    '###G#.##.#',
    '###G######',
  ],
  source: (locale) => fillProgram(template, labirintText, locale),
};
