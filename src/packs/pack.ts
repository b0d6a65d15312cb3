import { callsThat } from '../../sandbox/library.ts';
import type { Design } from '../steps/design/model/design.ts';
import type { Locale } from '../platform/i18n/locale.ts';
import type { Message, Phrase, Values } from '../platform/i18n/message.ts';
import { mentions, type Language } from '../language/source.ts';
import type { GridMap } from '../maps/grid.ts';
import type { TableFields } from '../steps/class-table/schema.ts';
import type { PackFields, StepFields, Text } from './schema.ts';

/** A pack as it is written: the text of each file, by its path from the pack's root. */
export type PackFiles = Readonly<Record<string, string>>;

/** Every path here is from the pack's root. */
export interface Step extends StepFields {
  readonly id: string;
  readonly text: Text;
  readonly language: Language;
  readonly starter?: string;
  /** For a prediction, the program that is shown. */
  readonly solution: string;
  readonly alternatives: readonly string[];
  /** In a step whose answer is a map, the program that runs on it. */
  readonly program?: string;
}

/** A pack that has been read and found well formed. */
export interface Pack extends Omit<PackFields, 'steps'> {
  readonly steps: readonly Step[];
  readonly code: Readonly<Record<string, string>>;
  readonly designs: Readonly<Record<string, Design>>;
  readonly tables: Readonly<Record<string, TableFields>>;
  readonly maps: Readonly<Record<string, GridMap>>;
}

/** What a pack's card needs. */
export interface PackCover extends Pick<
  Pack,
  'id' | 'version' | 'title' | 'description' | 'picture' | 'order' | 'game' | 'languages'
> {
  readonly stepIds: readonly string[];
  /** Its finished game is made for two players online. */
  readonly isForTwo?: boolean;
}

export interface PackIssue {
  readonly file: string;
  readonly line: number;
  readonly field?: string;
  readonly what: Phrase;
}

export function tellsPlayersApart(text: string): boolean {
  return mentions({ text }, callsThat('tells-players-apart'));
}

export function coverOf({
  id,
  version,
  title,
  description,
  picture,
  order,
  game,
  languages,
  steps,
  code,
}: Pack): PackCover {
  const gameStep = steps.find((step) => step.id === game);
  return {
    id,
    version,
    title,
    description,
    picture,
    order,
    game,
    languages,
    stepIds: steps.map((step) => step.id),
    isForTwo: gameStep && tellsPlayersApart(code[gameStep.solution] ?? ''),
  };
}

/** A reader whose language the pack lacks gets English, or else whatever there is. */
export function textIn(text: Text, locale: Locale): string {
  return typeof text === 'string' ? text : (text[locale] ?? text.en ?? text.ro ?? text.fr ?? '');
}

export function messageOf(text: Text): Message {
  return { ro: textIn(text, 'ro').trim(), en: textIn(text, 'en').trim(), fr: textIn(text, 'fr').trim() };
}

export function phraseOf(text: Text, values?: Values): Phrase {
  return { message: messageOf(text), ...(values && { values }) };
}
