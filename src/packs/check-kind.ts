import type { Text } from './field-types.ts';
import type { GridMap } from '../../sandbox/program.ts';
import type { FieldSchemas, ValuesOf } from './fields.ts';
import type { IssueCode, Step } from './pack.ts';
import type { Judgings } from './for-test/examples.ts';
import type { Locale } from '../platform/i18n/locale.ts';
import type { Fields } from './unknown-values.ts';
import type { FieldPath } from './yaml-file.ts';
import type { Phrase, Message } from '../platform/i18n/message.ts';
import type { Content } from '../platform/storage/work.ts';
import type { Judging, CheckFailure } from './judging/judge.ts';

/** What every check has, whatever its kind. */
export interface Check {
  readonly kind: string;
  readonly title: Text;
  readonly message?: Text;
  readonly points?: number;
  /** A learner is told only whether it passed. */
  readonly hidden?: boolean;
  /** The map that it plays on, in place of the step's. */
  readonly map?: GridMap;
  /** The fields that release 1 read differently, as it read them: an unquoted `3.50` was `3.5`. */
  readonly release1Fields?: Readonly<Record<string, unknown>>;
}

/** The fields of a check that say something, and decide nothing. */
export const WORDING_FIELDS: ReadonlySet<string> = new Set(['title', 'message', 'messages']);

export type CheckWith<Schemas extends FieldSchemas> = Check & ValuesOf<Schemas>;

/** Where a check stands, for the rules that its schema cannot state. */
export interface CheckPlace {
  readonly settings: unknown;
  /** The pack's. */
  readonly format: number;
  readonly checksBefore: readonly Check[];
  /** Undefined when one of them could not be read. */
  readonly stepsBefore?: readonly Step[];
  /** The path starts inside the check. */
  report(path: FieldPath, what: Phrase, code?: IssueCode): void;
}

/** Each notes a program as part of the pack, and gives its path from the pack's root. */
export interface NamedFiles {
  /** Looked for in the step's folder, and then from the pack's root. */
  own(name: string, ...field: FieldPath): string;
  shared(name: string, ...field: FieldPath): string;
}

export interface CheckJudge<Own extends Check = Check> {
  /** Gives nothing when the answer passes. */
  judge(
    check: Own,
    answer: Content,
    judging: Judging,
  ): Promise<CheckFailure | undefined> | CheckFailure | undefined;
  /**
   * What a learner may try of a visible check in a test: checks that need no solution, each as its `kind` and its own
   * fields. Without any, the learner has only the title.
   */
  examples?(
    check: Own,
    judgings: Judgings,
    languages: readonly Locale[],
  ): Promise<readonly Fields[]> | readonly Fields[];
}

/** A kind of check, as far as reading and grading go. */
export interface CheckKind<Own extends Check = Check> {
  readonly name: string;
  readonly fields: FieldSchemas;
  /** Those of them that the first format lacks, each with the format that brought it. */
  readonly fieldFormats?: Readonly<Record<string, number>>;
  /** What a new check of this kind holds, until its author changes it. */
  readonly first: { readonly title: Message; readonly fields?: Readonly<Record<string, unknown>> };
  /** It reads what the learner made in other steps, so that must come along with the answer. */
  readonly readsProject?: boolean;
  /** What it judges, where that is always the same: what a run shows, or functions that it calls itself. */
  readonly looksAt?: 'run' | 'functions';
  readonly isOnlyForJavaScript?: boolean;
  validate?(check: Own, place: CheckPlace): void;
  withFiles?(check: Own, files: NamedFiles): Own;
  /** Its share of a step's time, where a usual check has 1. */
  weight?(check: Own): number;
  judge(): Promise<CheckJudge<Own>>;
}

export function checksOfKind<Own extends Check>(checks: readonly Check[], { name }: CheckKind<Own>): Own[] {
  return checks.filter((check): check is Own => check.kind === name);
}
