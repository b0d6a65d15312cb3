import type { LibraryGroup, LibraryName } from '../../../sandbox/library.ts';
import type { CallText } from './library/call-text.ts';
import { cardTableCalls } from './library/card-table.ts';
import { dataCalls } from './library/data.ts';
import { heldAndTypedCalls } from './library/held-and-typed.ts';
import { inputCalls } from './library/input.ts';
import { keepingCalls } from './library/keeping.ts';
import { onlineCalls } from './library/online.ts';
import { screenCalls } from './library/screen.ts';
import { shapeCalls } from './library/shapes.ts';
import { soundCalls } from './library/sound.ts';
import { textCalls } from './library/text.ts';
import { timeCalls } from './library/time.ts';
import type { Message } from '../../platform/i18n/message.ts';

export type { CallText };

/** What completion, hover and the reference page say about each call. */
export const libraryText: Record<LibraryName, CallText> = {
  ...screenCalls,
  ...shapeCalls,
  ...dataCalls,
  ...keepingCalls,
  ...inputCalls,
  ...heldAndTypedCalls,
  ...textCalls,
  ...cardTableCalls,
  ...timeCalls,
  ...soundCalls,
  ...onlineCalls,
};

export const groupText: Record<LibraryGroup, Message> = {
  screen: { ro: 'Ecranul', en: 'The screen', fr: 'L’écran' },
  data: { ro: 'Numere și vectori', en: 'Numbers and arrays', fr: 'Nombres et tableaux' },
  input: { ro: 'Taste, clicuri și alegeri', en: 'Keys, clicks and choices', fr: 'Touches, clics et choix' },
  text: { ro: 'Text', en: 'Text', fr: 'Texte' },
  time: { ro: 'Timp și animație', en: 'Time and animation', fr: 'Temps et animation' },
  sound: { ro: 'Sunet și muzică', en: 'Sound and music', fr: 'Son et musique' },
  online: { ro: 'Jocuri în doi', en: 'Two-player games', fr: 'Jeux à deux' },
};
