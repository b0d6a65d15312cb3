import type { PackFiles } from './pack.ts';
import { contentField } from '../platform/storage/content-field.ts';

/** Takes the files out of a stored value, which may have come in a stranger's work file. */
function readDraftFiles(value: unknown): PackFiles {
  const entries = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return Object.fromEntries(entries.filter(([, text]) => typeof text === 'string'));
}

/** Enough to tell, later, that learners hold other files under the same version. */
export interface GivenOut {
  readonly version: unknown;
  readonly checksum: unknown;
}

/** Drafts are works whose id starts with this. */
export const DRAFT_PREFIX = 'draft/';

export const draftField = contentField('answer', readDraftFiles);

/** What a draft was when it was last given out. */
export const givenOutField = contentField('design', (stored): GivenOut | undefined => {
  if (typeof stored !== 'object' || stored === null || !('version' in stored && 'checksum' in stored))
    return undefined;
  return { version: stored.version, checksum: stored.checksum };
});
