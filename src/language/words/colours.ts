import type { Colour } from '../../../sandbox/colours.ts';
import type { Message } from '../../platform/i18n/message.ts';

export const colourText: Record<Colour, Message> = {
  ALB: { ro: 'alb', en: 'white', fr: 'blanc' },
  NEGRU: { ro: 'negru', en: 'black', fr: 'noir' },
  ROSU: { ro: 'roșu', en: 'red', fr: 'rouge' },
  VERDE: { ro: 'verde', en: 'green', fr: 'vert' },
  ALBASTRU: { ro: 'albastru', en: 'blue', fr: 'bleu' },
  GRI: { ro: 'gri', en: 'grey', fr: 'gris' },
  GALBEN: { ro: 'galben', en: 'yellow', fr: 'jaune' },
  TURCOAZ: { ro: 'turcoaz', en: 'turquoise', fr: 'turquoise' },
  PORTOCALIU: { ro: 'portocaliu', en: 'orange', fr: 'orange' },
  VIOLET: { ro: 'violet', en: 'purple', fr: 'violet' },
  ROZ: { ro: 'roz', en: 'pink', fr: 'rose' },
  MARO: { ro: 'maro', en: 'brown', fr: 'marron' },
};
