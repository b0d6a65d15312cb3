import type { Locale } from '../i18n/locale.ts';

declare const encoded: unique symbol;

/** A stored JSON value of unknown shape. Only a `ContentField` can read or write one. */
export interface Encoded {
  readonly [encoded]: true;
}

/** What a learner or a teacher makes, as it is stored. */
export interface Content {
  readonly source: string;
  readonly design?: Encoded;
  readonly answer?: Encoded;
  readonly map?: Encoded;
}

/** A program (`program/<random>`), the answer to a step (`lesson/<pack>/<step>`), or a pack's draft (`draft/<random>`). */
export interface Work {
  readonly id: string;
  readonly name: string;
  readonly content: Content;
  readonly createdAt: number;
  /** When the content last changed. */
  readonly updatedAt: number;
  /** Absent while the work has its first name. Release 1 moved `updatedAt` instead. */
  readonly renamedAt?: number;
  /** Grows with each change of content. */
  readonly revision: number;
  readonly removedAt?: number;
  /** The edit that wrote `content`, so that replaying a journal can never undo a later edit. */
  readonly savedBy?: { readonly editor: string; readonly sequence: number };
}

export const VERSION_REASONS = ['run', 'reset', 'restore', 'other-tab', 'import'] as const;
export type VersionReason = (typeof VERSION_REASONS)[number];

export interface Version {
  readonly id: string;
  readonly workId: string;
  readonly at: number;
  readonly reason: VersionReason;
  readonly content: Content;
}

/** The answer that passed a step last, and the checks that it was last held against. */
export interface Pass {
  /** When it passed. Checking it again does not move this. */
  readonly at: number;
  /** Absent where release 1 noted a pass, and no text that was kept passes today. */
  readonly content?: Content;
  /** What the checks read from the learner's other steps. */
  readonly project?: Content;
  readonly locale: Locale;
  /** The fingerprint of the step's checks, in that language. */
  readonly checks: string;
  readonly checkedAt: number;
  /** Whether it passes those checks. */
  readonly holds: boolean;
}

export interface Progress {
  /** `<pack>/<step>` */
  readonly id: string;
  readonly visitedAt: number;
  /** The first pass. Release 1 kept nothing else of it. */
  readonly passedAt?: number;
  readonly pass?: Pass;
  /** Checksums of the texts that the step has offered to start from, sorted. */
  readonly starts?: readonly string[];
  readonly hintsShown: number;
  readonly solutionSeen: boolean;
}

export interface Records {
  readonly works: readonly Work[];
  readonly versions: readonly Version[];
  readonly progress: readonly Progress[];
}

/** `crypto.randomUUID` is missing over plain http. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** A copy of a gallery game says so in its id, which follows it into work files and onto a server. */
export function newProgramId(galleryId?: string): string {
  return galleryId ? `program/${randomId()}-${galleryId}` : `program/${randomId()}`;
}

export function galleryIdOf(programId: string): string | undefined {
  return /^program\/[0-9a-f]+-(.+)$/.exec(programId)?.[1];
}

/** The version that holds what a program began as: an example, a template or a shared program. */
export function startVersionId(programId: string): string {
  return `${programId}/start`;
}

export function isProgramId(id: string): boolean {
  return id.startsWith('program/');
}

/** A pack that was imported. It stays out of work files, so that no file can replace a pack unasked. */
export const IMPORTED_PACK_PREFIX = 'pack/';

/** A copy of what a program has kept, which only a class's sync uses. It is in no list and no work file. */
export const KEPT_VALUES_PREFIX = 'kept/';

export function isKeptValuesId(id: string): boolean {
  return id.startsWith(KEPT_VALUES_PREFIX);
}

export function lessonWorkId(pack: string, step: string): string {
  return `lesson/${progressId(pack, step)}`;
}

export function progressId(pack: string, step: string): string {
  return `${pack}/${step}`;
}

/** Nothing for a work that is no answer to a step. */
export function packOfWork(id: string): string | undefined {
  const [kind, pack] = id.split('/');
  return kind === 'lesson' ? pack : undefined;
}

export function packOfProgress(id: string): string {
  return id.split('/')[0] ?? '';
}

export function contentText({ source, design, answer, map }: Content): string {
  return JSON.stringify({ source, design, answer, map });
}

export function sameContent(first: Content, second: Content): boolean {
  return contentText(first) === contentText(second);
}

/** When its content or its name last changed. */
export function changedAt({ updatedAt, renamedAt = 0 }: Work): number {
  return Math.max(updatedAt, renamedAt);
}

/** A work without what only its own browser needs to know. */
export function portable({ id, name, content, createdAt, updatedAt, renamedAt, revision }: Work): Work {
  return { id, name, content, createdAt, updatedAt, ...(renamedAt !== undefined && { renamedAt }), revision };
}

/** Now, or just after `previous` when the clock is behind it: school computers often have the wrong date. */
export function timeAfter(previous = 0): number {
  return Math.max(Date.now(), previous + 1);
}
