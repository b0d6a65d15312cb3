import { pongText } from './words/pong.ts';
import type { GalleryProgram } from './gallery-program.ts';
import template from './programs/pong.js?raw';
import { fillTemplate } from '../../platform/i18n/template.ts';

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
  source: (locale) => fillTemplate(template, pongText, locale),
};
