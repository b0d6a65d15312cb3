import { pongText } from './words/pong.ts';
import type { GalleryProgram } from './gallery-program.ts';
import template from './programs/pong.js?raw';
import { fillProgram } from './fill-program.ts';

export const pong: GalleryProgram = {
  id: 'pong',
  title: pongText.title,
  description: pongText.description,
  picture: [
    '##########',
    '##########',
    'T#########',
    'T#########',
    'T#####G###',
    '#########P',
    '#########P',
    '#########P',
    '##########',
    '##########',
  ],
  source: (locale) => fillProgram(template, pongText, locale),
};
