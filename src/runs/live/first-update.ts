import { blankScreen } from '../../../sandbox/screen.ts';
import type { LiveUpdate } from './protocol.ts';

/** A run that has done nothing yet. */
export function firstUpdate(): LiveUpdate {
  return {
    state: 'waiting',
    isBlocked: false,
    turn: 0,
    clock: 0,
    screen: blankScreen(),
    caption: '',
    captions: [],
    cards: [],
    listensToKeys: false,
    listensToClicks: false,
    keys: [],
    problems: [],
    lines: [],
    inputs: [],
    taken: 0,
    held: [],
  };
}
