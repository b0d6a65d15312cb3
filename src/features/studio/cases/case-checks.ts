import { argumentsIn } from '../../../language/literal-values.ts';
import { withFormat } from '../../../packs/editing/format.ts';
import { textFor, textOfPhrase, type Languages } from '../../../packs/editing/texts.ts';
import { withField, withItem, withItemMoved } from '../../../packs/editing/yaml-edit.ts';
import { FORMAT_WITH_HIDDEN, PACK_LIMITS } from '../../../packs/limits.ts';
import type { PackFiles } from '../../../packs/pack.ts';
import {
  asFields,
  asList,
  asString,
  asStrings,
  isTrue,
  writeRows,
  type Fields,
} from '../../../packs/unknown-values.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import { phrase, type Phrase } from '../../../platform/i18n/message.ts';
import { functionCheck } from '../../../steps/checks/function/check.ts';
import { playCheck } from '../../../steps/checks/play/check.ts';
import { ASPECTS, type Aspect } from '../../../steps/code/case-inputs.ts';
import type { CaseInput, Outcome } from '../../../steps/code/outcome.ts';
import { checksIn } from '../model/step-files.ts';
import { caseText } from '../words/cases.ts';
import { LINE_SEPARATOR, rowOf, type Varying } from './varying.ts';

/** As many as a `play` check may list. */
const MOST_LINES = 1000;
const COMMON_FIELDS = ['kind', 'title', 'message', 'points', 'hidden'];

/** A check of the step that is one case of what varies, and nothing more. */
export interface WrittenCase {
  readonly index: number;
  readonly row: string;
  readonly isHidden: boolean;
  readonly check: Fields;
}

/** A case that is ready to become a check. `fields` hold its kind, its input and what it expects. */
export interface NewCase {
  readonly row: string;
  readonly isHidden: boolean;
  readonly fields: Fields;
}

const hasOnly = (fields: Fields, names: readonly string[]): boolean =>
  Object.keys(fields).every((name) => names.includes(name));

function rowOfCall(check: Fields, name: string): string | undefined {
  const [only, ...others] = asList(check.cases).map(asFields);
  if (!only || others.length > 0 || check.name !== name || only.before) return undefined;
  const call = asString(only.call).trim();
  const isPlain =
    hasOnly(check, [...COMMON_FIELDS, 'name', 'cases']) && !call.includes('\n') && argumentsIn(call, name);
  return isPlain ? call.slice(call.indexOf('(') + 1, call.lastIndexOf(')')).trim() : undefined;
}

function rowOfCheck(check: Fields, varying: Varying): string | undefined {
  if (varying.kind === 'function')
    return check.kind === functionCheck.name ? rowOfCall(check, varying.name) : undefined;
  const field = varying.kind === 'lines' ? 'lines' : 'with';
  if (check.kind !== playCheck.name || !hasOnly(check, [...COMMON_FIELDS, ...ASPECTS, 'literal', field]))
    return undefined;
  // What its author left open must not be filled in from the solution.
  const hasWildcards = !isTrue(check.literal) && JSON.stringify([check.caption, check.console]).includes('*');
  if (hasWildcards || String(check.screen).includes('?')) return undefined;
  if (varying.kind === 'lines') {
    const lines = asStrings(check.lines);
    const isPlain = lines.every((line) => line && line === line.trim() && !line.includes(LINE_SEPARATOR));
    return lines.length > 0 && isPlain ? rowOf(varying, lines) : undefined;
  }
  const values = asFields(check.with);
  const hasThese = Object.keys(values).toSorted().join() === varying.names.toSorted().join();
  return hasThese
    ? rowOf(
        varying,
        varying.names.map((name) => values[name]),
      )
    : undefined;
}

export function writtenCases(checks: readonly Fields[], varying: Varying): WrittenCase[] {
  return checks.flatMap((check, index) => {
    const row = rowOfCheck(check, varying);
    return row ? { index, row, isHidden: isTrue(check.hidden), check } : [];
  });
}

const isLit = ({ screen }: Outcome): boolean => /[^.]/.test(screen.join(''));

/** The parts of a run in which the solution shows something. */
export function aspectsShown(outcomes: readonly Outcome[]): Aspect[] {
  const shows = {
    screen: outcomes.some(isLit),
    caption: outcomes.some(({ caption }) => caption),
    console: outcomes.some(({ lines }) => lines.length > 0),
  };
  return ASPECTS.filter((aspect) => shows[aspect]);
}

/** Why the solution's outcome cannot be written into a check, if it cannot. */
export function flawOf({ called }: CaseInput, outcome: Outcome): Phrase | undefined {
  if (outcome.error) return outcome.error;
  if (called && !outcome.result && !isLit(outcome)) return phrase(caseText.givesNothing);
  const { lines } = outcome;
  const isLong = lines.length > MOST_LINES || lines.some((line) => line.length > PACK_LIMITS.textLength);
  return isLong ? phrase(caseText.manyLines, { most: MOST_LINES }) : undefined;
}

/** A check of one case, without its title. */
export function fieldsOfCase(
  { called, ...input }: CaseInput,
  languages: Languages,
  outcomeIn: (language: Locale) => Outcome,
  aspects: readonly Aspect[],
): Fields {
  const outcome = outcomeIn(languages[0]);
  const screen = writeRows(outcome.screen);
  if (called) {
    const { result } = outcome;
    // A value that YAML cannot hold, or that differs between languages, is left to the solution at each check.
    const isWritten =
      !result ||
      (result.plain !== undefined &&
        languages.every((each) => outcomeIn(each).result?.written === result.written));
    const expected = isWritten && {
      ...(result && { returns: result.plain }),
      ...(isLit(outcome) && { screen }),
    };
    return { kind: functionCheck.name, name: called.name, cases: [{ call: called.call, ...expected }] };
  }
  const lineAt = (_: string, index: number): unknown =>
    textFor(languages, (each) => outcomeIn(each).lines[index] ?? '');
  return {
    kind: playCheck.name,
    ...input,
    ...(aspects.includes('screen') && { screen }),
    ...(aspects.includes('caption') && { caption: textFor(languages, (each) => outcomeIn(each).caption) }),
    ...(aspects.includes('console') && { console: outcome.lines.map(lineAt) }),
    ...(aspects.some((aspect) => aspect !== 'screen') && { literal: true }),
  };
}

/**
 * Puts these cases in the place of those that the step had. One that it had already keeps its points, unless `points`
 * is given, and its words, unless it has become hidden or visible: a title may tell the input. A new one is worth as much as the last.
 */
export function withCases(
  files: PackFiles,
  stepYaml: string,
  varying: Varying,
  cases: readonly NewCase[],
  points?: number,
): PackFiles {
  const checks = checksIn(files, stepYaml);
  const old = writtenCases(checks, varying);
  const oldOf = ({ row }: NewCase): WrittenCase | undefined => old.find((each) => each.row === row);
  const keptWords = (one: NewCase): Fields =>
    (oldOf(one)?.isHidden === one.isHidden && oldOf(one)?.check) || {};
  const others = checks.filter((_, index) => !old.some((each) => each.index === index));
  const titles = new Set([...others, ...cases.map(keptWords)].map(({ title }) => JSON.stringify(title)));
  const freeTitle = (isHidden: boolean, number = 1): unknown => {
    const title = textOfPhrase(
      files,
      phrase(isHidden ? caseText.hiddenTitle : caseText.visibleTitle, { number }),
    );
    if (titles.has(JSON.stringify(title))) return freeTitle(isHidden, number + 1);
    titles.add(JSON.stringify(title));
    return title;
  };

  let changed = old.reduceRight((rest, { index }) => withItemMoved(rest, stepYaml, ['checks'], index), files);
  // A `uses` check relies on the checks above it.
  const firstUses = others.findIndex(({ kind }) => kind === 'uses');
  const start = old[0]?.index ?? (firstUses < 0 ? others.length : firstUses);
  if (others.length === 0) changed = withField(changed, stepYaml, ['checks'], undefined);
  for (const [offset, one] of cases.entries()) {
    const { title = freeTitle(one.isHidden), message } = keptWords(one);
    const own = {
      title,
      message,
      points: points ?? (oldOf(one) ?? old.at(-1))?.check.points,
      hidden: one.isHidden || undefined,
    };
    const entries = Object.entries({ kind: one.fields.kind, ...own, ...one.fields });
    changed = withItem(
      changed,
      stepYaml,
      ['checks'],
      Object.fromEntries(entries.filter(([, value]) => value !== undefined)),
    );
    changed = withItemMoved(changed, stepYaml, ['checks'], others.length + offset, start + offset);
  }
  return withFormat(changed, FORMAT_WITH_HIDDEN);
}
