import type { Design } from '../model/design.ts';
import { appText } from '../../../platform/ui/words/app.ts';
import { summaryText } from '../words/design-summary.ts';
import { toast } from '../../../platform/ui/ap-toasts.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import type { WorkSession } from '../../../workbench/work-session.ts';

/** Puts a design's skeleton in the place of the code, which is kept as a version. */
export async function replaceWithSkeleton(session: WorkSession, design: Design): Promise<void> {
  const { writeSkeleton } = await import('../model/skeleton.ts');
  const { source } = session.content;
  await session.replace({ ...session.content, source: writeSkeleton(design, locale.value) }, 'reset');
  const undo = (): Promise<void> => session.replace({ ...session.content, source }, 'restore');
  toast(t(summaryText.skeletonWritten), { label: t(appText.undo), act: undo });
}
