import { attempt } from '../platform/ui/dialog.ts';
import type { VersionedWork } from './ap-versions.ts';

/** Fetches the list of versions when it is first wanted, so that a lesson's text need not wait for it. */
export function openVersions(work: VersionedWork): Promise<void> {
  return attempt(async () => (await import('./ap-versions.ts')).showVersions(work));
}
