import type { Locale } from '../platform/i18n/locale.ts';
import type { Message, Phrase, Values } from '../platform/i18n/message.ts';
import type { Language } from '../language/source.ts';
import type { PackFields, StepFields } from './schema.ts';
import type { Text } from './field-types.ts';

/** A pack as it is written: the text of each file, by its path from the pack's root. */
export type PackFiles = Readonly<Record<string, string>>;

/** Every path here is from the pack's root. */
export interface Step<Settings = unknown> extends StepFields {
  readonly id: string;
  readonly text: Text;
  readonly language: Language;
  /** What the fields of the step's own kind hold. */
  readonly settings: Settings;
  readonly starter?: string;
  /** Empty for a kind that has no such file. */
  readonly solution: string;
  readonly alternatives: readonly string[];
  /** A program that the step supplies, and that runs on the answer. */
  readonly program?: string;
  /** The programs that its checks name. */
  readonly scripts: readonly string[];
  readonly isForTeacher?: true;
}

/** What a pack holds for one kind of step. Only that kind knows its shape. */
export interface KindData {
  /** Its answer files that are not programs, by path. */
  readonly answers: Readonly<Record<string, unknown>>;
  readonly packFields?: unknown;
}

/** A pack that has been read and found well formed. */
export interface Pack extends Omit<PackFields, 'steps'> {
  readonly steps: readonly Step[];
  readonly code: Readonly<Record<string, string>>;
  readonly byKind: Readonly<Record<string, KindData>>;
}

/** As a step's `startFrom`: it starts from the learner's project, and not from one earlier step. */
export const FROM_PROJECT = 'design';

/** What a pack's card needs. */
export interface PackCover extends Pick<
  Pack,
  | 'id'
  | 'version'
  | 'title'
  | 'description'
  | 'picture'
  | 'order'
  | 'game'
  | 'languages'
  | 'forTest'
  | 'level'
  | 'after'
> {
  readonly stepIds: readonly string[];
  /** Those that no answer passes, since only a teacher can mark them. A cover that release 1 stored has none. */
  readonly teacherStepIds?: readonly string[];
  /** Those that a learner may leave out. */
  readonly practiceStepIds?: readonly string[];
  /** Its finished game is made for two players online. */
  readonly isForTwo?: boolean;
  /** What its chapters add up to. */
  readonly minutes?: number;
}

/** Names the issues that another reader, such as the studio, tells in words of its own. */
export type IssueCode =
  'no-checks' | 'uses-comes-first' | 'nothing-painted' | 'bad-start' | 'expects-nothing' | 'no-routes';

export interface PackIssue {
  readonly file: string;
  readonly line: number;
  readonly field?: string;
  /** Set for a fault of a text in one of its languages. */
  readonly language?: Locale;
  readonly code?: IssueCode;
  readonly what: Phrase;
}

export function plainCoverOf({
  id,
  version,
  title,
  description,
  picture,
  order,
  game,
  languages,
  forTest,
  steps,
}: Pack): PackCover {
  return {
    id,
    version,
    title,
    description,
    picture,
    order,
    game,
    languages,
    forTest,
    stepIds: steps.map((step) => step.id),
    teacherStepIds: steps.filter((step) => step.isForTeacher).map((step) => step.id),
    practiceStepIds: steps.filter((step) => step.practice).map((step) => step.id),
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
