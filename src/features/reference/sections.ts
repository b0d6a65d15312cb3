import {
  LIBRARY,
  LIBRARY_NAMES,
  signatureOf,
  type LibraryGroup,
  type LibraryName,
} from '../../../sandbox/library.ts';
import { groupText, libraryText, type CallText } from '../../language/words/library.ts';
import type { Message } from '../../platform/i18n/message.ts';
import { TOPIC_GROUPS } from './words/javascript.ts';
import { callKeywords } from './words/keywords.ts';

/** A library call, or a part of JavaScript. */
export interface Entry extends CallText {
  /** The last part of its address. */
  readonly id: string;
  /** How it is written. */
  readonly form: string;
  readonly keywords?: Message;
}

export interface Section {
  readonly title: Message;
  /** Only for a section of the library. */
  readonly group?: LibraryGroup;
  readonly entries: readonly Entry[];
}

function entryOf(name: LibraryName): Entry {
  return { ...libraryText[name], id: name, form: signatureOf(name), keywords: callKeywords[name] };
}

export const SECTIONS: readonly Section[] = [
  ...[...new Set(LIBRARY_NAMES.map((name) => LIBRARY[name].group))].map((group) => ({
    title: groupText[group],
    group,
    entries: LIBRARY_NAMES.filter((name) => LIBRARY[name].group === group).map(entryOf),
  })),
  ...TOPIC_GROUPS.map(({ title, topics }) => ({
    title,
    entries: Object.entries(topics).map(([id, topic]) => ({ ...topic, id, parameters: {} })),
  })),
];

export const ENTRIES: readonly Entry[] = SECTIONS.flatMap(({ entries }) => entries);
