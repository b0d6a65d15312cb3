import { stringify } from 'yaml';
import { checksum } from '../platform/files/checksum.ts';
import type { Locale } from '../platform/i18n/locale.ts';
import { phrase } from '../platform/i18n/message.ts';
import { fileText, PACK_YAML, withFile } from './editing/draft-files.ts';
import { readField } from './editing/yaml-edit.ts';
import { isBlank, learnerTexts, textIssue, type LearnerText } from './learner-texts.ts';
import { TRANSLATIONS_YAML } from './pack-versions.ts';
import type { PackFiles, PackIssue } from './pack.ts';
import { asFields, asStrings } from './unknown-values.ts';
import { languageNames, textFaultText } from './words/texts.ts';

// A text's *stamp* is the checksum of each of its languages: `ro:… en:…`. The record lists, for each step, the stamps
// that its texts had when their languages last agreed. It names no field, so hints and checks can be moved freely.

const RECORD_FORMAT = 1;

/** A text that has changed in some of its languages, and not in the others. */
export interface StaleText {
  readonly issue: PackIssue;
  /** Notes that the languages that did not change still hold. */
  readonly confirm: (files: PackFiles) => PackFiles;
}

interface TrackedText {
  readonly text: LearnerText;
  /** Its step's id, or `pack.yaml`. */
  readonly owner: string;
  readonly stamp: string;
  /** Set when only some of its languages have changed since it was recorded. */
  readonly stale?: { readonly recorded: string; readonly changed: Locale[]; readonly kept: Locale[] };
}

const ownerOf = ({ stepId }: LearnerText): string => stepId ?? PACK_YAML;

/** Spaces and line breaks change no meaning, and a language that is still blank has none. */
function stampOf({ words }: LearnerText): string {
  const parts = [...words]
    .filter(([, each]) => !isBlank(each))
    .map(([language, each]) => `${language}:${checksum(each.trim().replace(/\s+/g, ' '))}`);
  return parts.sort().join(' ');
}

function isNewerRecord(files: PackFiles): boolean {
  return Number(readField(files, TRANSLATIONS_YAML, ['format'])) > RECORD_FORMAT;
}

/** Languages that only one of the stamps has were added or removed, and count for nothing. */
function compare(stamp: string, recorded: string): NonNullable<TrackedText['stale']> {
  const languageOf = (part: string): Locale => part.slice(0, 2) as Locale;
  const before = recorded.split(' ');
  const shared = stamp.split(' ').filter((part) => before.map(languageOf).includes(languageOf(part)));
  return {
    recorded,
    changed: shared.filter((part) => !before.includes(part)).map(languageOf),
    kept: shared.filter((part) => before.includes(part)).map(languageOf),
  };
}

function track(files: PackFiles): TrackedText[] {
  const record = isNewerRecord(files) ? {} : asFields(readField(files, TRANSLATIONS_YAML, ['agreed']));
  const texts = learnerTexts(files)
    .filter(
      ({ isShared, words }) => !isShared && [...words.values()].filter((each) => !isBlank(each)).length > 1,
    )
    .map((text) => ({ text, owner: ownerOf(text), stamp: stampOf(text) }));
  return texts.map((tracked) => {
    const recorded = asStrings(record[tracked.owner]);
    if (recorded.includes(tracked.stamp)) return tracked;
    const isInUse = (stamp: string): boolean =>
      texts.some((other) => other.owner === tracked.owner && other.stamp === stamp);
    const matches = recorded
      .filter((stamp) => !isInUse(stamp))
      .map((stamp) => compare(tracked.stamp, stamp))
      .filter(({ kept }) => kept.length > 0);
    const stale = matches.every(({ changed }) => changed.length > 0) ? matches[0] : undefined;
    return { ...tracked, stale };
  });
}

/** Notes every text as it is now, but for a stale one that `stillHolds` does not vouch for. */
export function recordTranslations(
  files: PackFiles,
  stillHolds: (text: TrackedText) => boolean = () => false,
): PackFiles {
  const agreed = new Map<string, string[]>();
  for (const tracked of track(files)) {
    const stamp = tracked.stale && !stillHolds(tracked) ? tracked.stale.recorded : tracked.stamp;
    agreed.set(tracked.owner, [...(agreed.get(tracked.owner) ?? []), stamp]);
  }
  const isNeeded = agreed.size > 0 || fileText(files, TRANSLATIONS_YAML) !== undefined;
  if (!isNeeded || isNewerRecord(files)) return files;
  return withFile(files, TRANSLATIONS_YAML, stringify({ format: RECORD_FORMAT, agreed }));
}

export function staleTranslations(files: PackFiles): StaleText[] {
  return track(files).flatMap(({ text, owner, stamp, stale }) => {
    if (!stale) return [];
    const what = phrase(textFaultText.staleLanguages, {
      changed: languageNames(stale.changed),
      kept: languageNames(stale.kept),
    });
    return {
      issue: textIssue(files, text, stale.kept[0] as Locale, what),
      confirm: (now) => recordTranslations(now, (other) => other.owner === owner && other.stamp === stamp),
    };
  });
}
