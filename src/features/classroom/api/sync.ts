import type { Locale } from '../../../platform/i18n/locale.ts';
import type { Progress, Records, Version, Work } from '../../../platform/storage/work.ts';

export interface SentWork {
  readonly work: Work;
  /** The fingerprint of the content that the server had when this browser last heard. */
  readonly base?: string;
  /** The fingerprints of the texts that it has sent since, with no reply. The server may have any of them. */
  readonly unconfirmed?: readonly string[];
}

/** Sends what changed here, and asks for what changed there. Sending the same twice does no harm. */
export interface SyncRequest {
  /** From the last reply. Without one, everything is asked for. */
  readonly cursor?: string;
  /** The browser's clock, by which its records are timed. It may be wrong. */
  readonly now: number;
  /** The answers are marked in this language. */
  readonly locale: Locale;
  readonly works: readonly SentWork[];
  /** Each one's work is in this request, or already on the server. */
  readonly versions: readonly Version[];
  readonly progress: readonly Progress[];
}

/** By the time it is sent, all of the request is on the server's disk. It leaves out what was stored just as it came. */
export interface Synced extends Records {
  readonly cursor: string;
  readonly hasMore: boolean;
  /** The server's clock, by which its works are timed. */
  readonly now: number;
  /** Works that had changed on both sides. One text stands, and the other is a version. */
  readonly conflicts: readonly string[];
}

/** `startOver`: the server's data is older than the cursor, as after a restore. Nothing was stored: send everything again. */
export type SyncReply = Synced | { readonly startOver: true };
