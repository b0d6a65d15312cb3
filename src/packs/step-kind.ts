import type { z } from 'zod';
import type { FieldTypes } from './field-types.ts';
import type { GridMap } from '../../sandbox/program.ts';
import type { FieldSchemas } from './fields.ts';
import type { FieldPath } from './yaml-file.ts';
import type { Content } from '../platform/storage/work.ts';
import type { Judging } from './judging/judge.ts';
import type { Verdict, Failure } from './verdict.ts';
import type { StepProof } from './prove.ts';
import type { Locale } from '../platform/i18n/locale.ts';
import type { Phrase } from '../platform/i18n/message.ts';
import type { Pack, PackFiles, Step } from './pack.ts';
import type { Fields } from './unknown-values.ts';
import type { Hole } from './hole.ts';
import type { ContentField } from '../platform/storage/content-field.ts';
import type { CheckKind, Check } from './check-kind.ts';
import type { Language } from '../language/source.ts';

/** One of a pack's files, to be read as an answer. A fault in it is reported, and gives nothing. */
export interface AnswerFile {
  yaml<Schema extends z.ZodType>(schema: (types: FieldTypes) => Schema): z.output<Schema> | undefined;
  map(): GridMap | undefined;
}

/** How a pack writes an answer that is not a program. */
export interface AnswerFormat<Answer, Parsed> {
  readonly ending: string;
  /** The text of a new file. */
  blank?(): string;
  /** The result is plain data, which goes into the `Pack`. */
  read(file: AnswerFile): Parsed | undefined;
  /** `fill` puts a text's `{{words}}` into the learner's language. */
  answerOf(parsed: Parsed | undefined, fill: (text: string) => string): Answer;
}

/** The files in a step's folder, besides its `step.yaml` and its texts. */
export interface StepFileRules<Answer, Parsed> {
  /** Without one, they are programs: `.js` or `.pseudo`. */
  readonly format?: AnswerFormat<Answer, Parsed>;
  /** Its name, without the ending. None for a kind that has all its answers in `step.yaml`. */
  readonly solution?: string;
  readonly starter: 'required' | 'optional' | 'none';
  /** A field in which a step may name another file as its starter. */
  readonly starterField?: string;
  /** A program that the step supplies, and that runs on the answer. */
  readonly program?: string;
  /** For an answer so short that a known mistake is written in `step.yaml`, and not in a file. */
  answerOfText?(text: string): Answer;
  /** For a form of file that a pack would not hold. With nothing from here, the file is read as a pack's. */
  readGiven?(file: GivenFile): Promise<Answer | undefined>;
}

/** Fields that a kind adds to `pack.yaml`, for all its steps. */
export interface PackFieldRules<Parsed> {
  readonly schemas: FieldSchemas;
  /** What is kept of them, with any files that they name. */
  read(fields: object, readAnswer: (path: string, field: FieldPath) => Parsed | undefined): unknown;
}

/** A file that is given to `aprinde grade`. */
export interface GivenFile {
  readonly path: string;
  text(): Promise<string>;
  map(): Promise<GridMap>;
  /** Says that a part of it is not graded. */
  warn(what: Phrase): void;
}

/** A fault of one field in one of a pack's YAML files. */
export interface FieldFault {
  readonly file: string;
  readonly path: FieldPath;
  readonly what: Phrase;
}

/** A step of a whole pack, while the file for a test is made. */
export interface StepInPack<Settings> {
  readonly pack: Pack;
  readonly step: Step<Settings>;
  /** One of the pack's files, by its path from the root. */
  textOf(path: string): string;
}

/** What a kind adds to a step in the file for a test. */
export interface TestParts {
  /** Its own fields, as `step.yaml` is to hold them. Its schema must accept them. */
  readonly fields?: Fields;
  /** Texts by their path from the pack's root. */
  readonly files?: PackFiles;
}

/** The part of a kind that runs in a Worker. */
export interface StepJudge<Settings = unknown> {
  grade(answer: Content, judging: Judging<Settings>): Promise<Verdict>;
  /** Tries the step's right answers and its starter. Its known mistakes and its texts are tried for every kind. */
  prove(proof: StepProof<Settings>): Promise<void>;
  findHoles?(judging: Judging<Settings>, languages: readonly Locale[]): Promise<Hole[]>;
  /** The rows of the goal's picture, for a test, where there is no solution to draw it. */
  goalPicture?(judging: Judging<Settings>): Promise<readonly string[] | undefined>;
  /** As the fields of `StepKind.forTest`, for those that only compiling or running the solution can give. */
  fieldsForTest?(judging: Judging<Settings>): Fields;
  /** An answer that computes nothing and still passes, where the step's solution does compute. */
  findGuess?(judging: Judging<Settings>): Promise<string | undefined>;
  /** For a kind whose right answer is worked out, and not written in the pack. */
  rightAnswer?(judging: Judging<Settings>): Promise<string | Failure>;
}

/**
 * A kind of step, as far as reading and grading go. `Answer` is what the learner makes, `Settings` is what the kind's
 * own fields hold, and `Parsed` is what its answer files hold.
 */
export interface StepKind<Answer = unknown, Settings = unknown, Parsed = unknown> {
  readonly name: string;
  readonly answer: ContentField<Answer>;
  readonly files: StepFileRules<Answer, Parsed>;
  /** Its own fields in `step.yaml`. */
  readonly fields?: FieldSchemas;
  /** Those of them that the first format lacks, each with the format that brought it. `kind` stands for the kind itself. */
  readonly fieldFormats?: Readonly<Record<string, number>>;
  readonly packFields?: PackFieldRules<Parsed>;
  /** Without it, the settings are the step's own fields. */
  settingsOf?(fields: Settings, ofPack: unknown): Settings;
  /** A step must have at least one check, unless this is empty. */
  readonly checks: readonly CheckKind[];
  /** No answer passes: only a teacher can mark one. */
  readonly isForTeacher?: true;
  /** The check that a new step starts with. */
  readonly firstCheck?: CheckKind;
  isUntouched(answer: Answer, starter: Answer): boolean;
  /** A project is what the answers to a pack's steps add up to, for its other steps to use. */
  addToProject?(project: Content, answer: Answer): Content;
  /** This step and those after it have a project of their own, which starts empty. */
  beginsProject?(settings: Settings): boolean;
  /** For proving: faults that show across a pack's fields, with nothing run. Learners can still open such a pack. */
  review?(pack: Pack): Promise<FieldFault[]>;
  /**
   * What a learner needs in a test, besides the title, task, starter, supporting files, supplied program and examples.
   * Whatever is not given here is left out: every field of the kind, and the solution's file.
   */
  forTest?(whole: StepInPack<Settings>): TestParts | Promise<TestParts>;
  judge(): Promise<StepJudge<Settings>>;
}

/** A step that names no kind is of the first. */
export type StepKinds<Kind extends StepKind = StepKind> = readonly [Kind, ...Kind[]];

export function kindNamed<Kind extends StepKind>(kinds: StepKinds<Kind>, name: unknown): Kind {
  return kinds.find((kind) => kind.name === name) ?? kinds[0];
}

export function checkKindsOf<Kind extends StepKind>(kinds: StepKinds<Kind>): Kind['checks'][number][] {
  return [...new Set(kinds.flatMap(({ checks }) => checks))];
}

/** A pack that has been read has no check that its step does not accept. */
export function checkKindOf({ checks }: StepKind, check: Check): CheckKind {
  const kind = checks.find(({ name }) => name === check.kind);
  if (!kind) throw new Error(`This step accepts no check of the kind "${check.kind}".`);
  return kind;
}

/** The ending of a step's answer files. */
export function endingOf({ files }: StepKind, language: Language): string {
  return files.format?.ending ?? (language === 'pseudo' ? 'pseudo' : 'js');
}
