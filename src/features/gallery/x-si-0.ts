import { xSi0Text } from './words/x-si-0.ts';
import type { GalleryProgram } from './gallery-program.ts';
import template from './programs/x-si-0.js?raw';
import { fillProgram } from './fill-program.ts';

export const xSi0: GalleryProgram = {
  id: 'x-si-0',
  title: xSi0Text.title,
  description: xSi0Text.description,
  picture: [
    '++++++++++',
    '+AA+..+RR+',
    '+AA+..+RR+',
    '++++++++++',
    '+..+AA+..+',
    '+..+AA+..+',
    '++++++++++',
    '+RR+..+AA+',
    '+RR+..+AA+',
    '++++++++++',
  ],
  source: (locale) => fillProgram(template, xSi0Text, locale),
};
