import type { Design } from '../model/design.ts';
import { summaryText } from '../words/design-summary.ts';
import { replaceWithUndo } from '../../../workbench/replace-work.ts';
import type { WorkSession } from '../../../workbench/work-session.ts';

/** Puts a design's skeleton in the place of the code, which is kept as a version. */
export async function replaceWithSkeleton(session: WorkSession, design: Design): Promise<void> {
  const { skeletonOf } = await import('./skeleton-of.ts');
  await replaceWithUndo(session, { source: await skeletonOf(design) }, summaryText.skeletonWritten);
}
