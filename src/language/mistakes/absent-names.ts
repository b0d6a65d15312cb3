import { phrase } from '../../platform/i18n/message.ts';
import type { Problem } from '../problem.ts';
import { absentText } from './words/absent.ts';

type Advice = Exclude<keyof typeof absentText, 'absent' | 'prefix'>;

const NAMES: Record<Advice, string> = {
  page: 'document window navigator location Image HTMLElement getComputedStyle innerWidth innerHeight',
  sound: 'Audio AudioContext',
  events: 'addEventListener removeEventListener dispatchEvent Event CustomEvent EventTarget KeyboardEvent',
  alert: 'alert',
  question: 'confirm',
  network: 'fetch XMLHttpRequest WebSocket EventSource AbortController',
  storage: 'localStorage sessionStorage indexedDB',
  languages: 'Intl',
  modules: 'import export require module exports importScripts',
  node: 'process Buffer __dirname __filename',
  chance: 'crypto',
  later: 'setImmediate requestIdleCallback Worker',
  texts: 'atob btoa TextEncoder TextDecoder URL URLSearchParams',
};

/** What is left out by design, each with what to use instead. docs/programs.md lists the same names. */
export const ABSENT_NAMES: ReadonlyMap<string, Advice> = new Map(
  Object.entries(NAMES).flatMap(([advice, names]) =>
    names.split(' ').map((name) => [name, advice as Advice]),
  ),
);

export function absentName(name = ''): Pick<Problem, 'what' | 'advice'> | undefined {
  const advice = ABSENT_NAMES.get(name);
  return advice && { what: phrase(absentText.absent, { name }), advice: phrase(absentText[advice]) };
}
