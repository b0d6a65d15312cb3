import { isLocale, type Locale } from '../platform/i18n/locale.ts';
import { fileText, PACK_YAML, stepYaml } from './editing/draft-files.ts';
import { stepIdsOf, textPath } from './editing/step-files.ts';
import { languagesOf } from './editing/texts.ts';
import { readField, type YamlPath } from './editing/yaml-edit.ts';
import { fieldIssue } from './field-issue.ts';
import { VALUE_FIELDS } from './fields.ts';
import type { PackFiles, PackIssue } from './pack.ts';
import type { Phrase } from '../platform/i18n/message.ts';
import { asString, isFields } from './unknown-values.ts';

/** One text that learners read, as a pack's files have it. They need not be well formed. */
export interface LearnerText {
  /** Missing for a text of `pack.yaml`. */
  readonly stepId?: string;
  /** Its place in the YAML file. Empty for a step's task, which has files of its own. */
  readonly route: YamlPath;
  /** By those of the pack's languages in which it is given. */
  readonly words: ReadonlyMap<Locale, string>;
  /** One text stands for every language. */
  readonly isShared: boolean;
}

/** Every value in a YAML file that could be a text: each plain string, and each group of strings by language. */
function textsIn(value: unknown, route: YamlPath, languages: readonly Locale[]): LearnerText[] {
  if (VALUE_FIELDS.includes(String(route.at(-1)))) return [];
  if (typeof value === 'string')
    return [{ route, words: new Map(languages.map((language) => [language, value])), isShared: true }];
  if (Array.isArray(value))
    return value.flatMap((item, index) => textsIn(item, [...route, index], languages));
  if (!isFields(value)) return [];
  const entries = Object.entries(value);
  if (!entries.some(([key, item]) => isLocale(key) && typeof item === 'string'))
    return entries.flatMap(([key, item]) => textsIn(item, [...route, key], languages));
  const given = languages.filter((language) => Object.hasOwn(value, language));
  const words = new Map(given.map((language) => [language, asString(value[language])]));
  return [{ route, words, isShared: false }];
}

export function learnerTexts(files: PackFiles): LearnerText[] {
  const languages = languagesOf(files);
  const ofStep = (stepId: string): LearnerText[] => {
    const words = new Map(languages.map((each) => [each, fileText(files, textPath(stepId, each)) ?? '']));
    const fields = textsIn(readField(files, stepYaml(stepId)), [], languages);
    return [{ route: [], words, isShared: false }, ...fields].map((text) => ({ ...text, stepId }));
  };
  return [...textsIn(readField(files, PACK_YAML), [], languages), ...stepIdsOf(files).flatMap(ofStep)];
}

/** Whether a learner would see no word there. */
export function isBlank(words: string): boolean {
  return !/[^\s`\p{Cf}]/u.test(words);
}

/** A fault of a text, where it is written in that language. */
export function textIssue(files: PackFiles, text: LearnerText, language: Locale, what: Phrase): PackIssue {
  const { stepId, route, isShared } = text;
  if (stepId !== undefined && route.length === 0)
    return { file: textPath(stepId, language), line: 1, language, what };
  const file = stepId === undefined ? PACK_YAML : stepYaml(stepId);
  if (isShared) return fieldIssue(files, file, route, what);
  return { ...fieldIssue(files, file, [...route, language], what), language };
}
