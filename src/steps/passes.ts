import { WORDING_FIELDS } from '../packs/check-kind.ts';
import type { Pack, Step } from '../packs/pack.ts';
import { checksum } from '../platform/files/checksum.ts';
import type { Locale } from '../platform/i18n/locale.ts';
import { newestFirst } from '../platform/storage/history.ts';
import type { Content, Pass, Progress, Version, Work } from '../platform/storage/work.ts';
import { exerciseOf, judgedText, readsProject } from './exercise.ts';

/** Raise it when a judge begins to refuse answers that it used to pass: every pass is then checked again. */
const JUDGES_VERSION = 2;

/** All that is stored of one learner's part in one step. */
export interface StepRecords {
  readonly work?: Work;
  readonly versions: readonly Version[];
  readonly progress?: Progress;
}

/** An answer, with all else that its verdict depends on besides the checks. */
export interface Attempt {
  readonly content: Content;
  readonly project: Content;
  readonly locale: Locale;
}

const fingerprints = new WeakMap<Pack, Map<string, string>>();

/** Changes with whatever decides a step's verdict, and not with its task, hints, starter or known mistakes. */
export function checksFingerprint(pack: Pack, step: Step, locale: Locale): string {
  const known = fingerprints.get(pack) ?? new Map<string, string>();
  const key = `${step.id} ${locale}`;
  const fingerprint = known.get(key) ?? checksum(JSON.stringify(deciders(pack, step, locale)));
  fingerprints.set(pack, known.set(key, fingerprint));
  return fingerprint;
}

function deciders(pack: Pack, step: Step, locale: Locale): unknown[] {
  const exercise = exerciseOf(pack, step, locale);
  const { kind, settings, surroundings, program, solution, scripts } = exercise;
  const checks = exercise.checks.map((check) =>
    Object.entries(check).filter(([name]) => !WORDING_FIELDS.has(name)),
  );
  const project = readsProject(step) && exercise.project;
  return [JUDGES_VERSION, kind, checks, settings, surroundings, program, solution, scripts, project];
}

/** Whether a pass was last held against the checks that the step has now. */
export function hasSameChecks(pack: Pack, step: Step, pass: Pass): boolean {
  return pass.checks === checksFingerprint(pack, step, pass.locale);
}

/** The record of an attempt that has passed. */
export function passOf(pack: Pack, step: Step, { content, project, locale }: Attempt, at: number): Pass {
  const checks = checksFingerprint(pack, step, locale);
  return { at, content, ...(readsProject(step) && { project }), locale, checks, checkedAt: at, holds: true };
}

/** `project` stands in where the checks read none when the answer passed. */
export function attemptOf(pass: Pass | undefined, project: Content): Attempt | undefined {
  return pass?.content && { content: pass.content, project: pass.project ?? project, locale: pass.locale };
}

export function isSameAnswer(step: Step, first: Attempt, second: Attempt): boolean {
  return judgedText(step, first.content, first.project) === judgedText(step, second.content, second.project);
}

/**
 * Release 1 kept only the time of a pass. But each check kept its text as a version, so that text is the last version
 * before that time or, if a reset has taken its place since, the first after it.
 */
function textsAroundPass({ versions, progress }: StepRecords): Content[] {
  const passedAt = progress?.passedAt;
  if (passedAt === undefined) return [];
  const history = newestFirst(versions);
  const before = history.find(({ at }) => at <= passedAt);
  const after = history.filter(({ at }) => at > passedAt).at(-1);
  return [before, after].flatMap((version) => version?.content ?? []);
}

/** The text that passed, as far as is known without checking. Nothing where it is known to fail today. */
export function passedText(records: StepRecords): Content | undefined {
  const { work, versions, progress: { pass, passedAt } = {} } = records;
  if (pass) return pass.holds ? pass.content : undefined;
  if (passedAt === undefined || !work) return undefined;
  if (work.updatedAt <= passedAt) return work.content;
  const checked = newestFirst(versions).find(({ at, reason }) => at <= passedAt && reason === 'run');
  return checked?.content ?? work.content;
}

/** The attempts that may have passed earlier, likeliest first. */
export function earlierAttempts(records: StepRecords, project: Content, locale: Locale): Attempt[] {
  const passed = attemptOf(records.progress?.pass, project);
  return passed ? [passed] : textsAroundPass(records).map((content) => ({ content, project, locale }));
}
