import type { Content } from '../../platform/storage/work.ts';
import { t } from '../../platform/ui/settings.ts';
import { showVersions } from '../../workbench/ap-versions.ts';
import { differingTexts } from '../../workbench/content-preview.ts';
import { versionReasonText } from '../../workbench/words/workbench.ts';
import type { Draft } from './draft.ts';
import { draftVersionsText } from './words/versions.ts';

/** A pack is too long to read whole, so a version is shown by the files in which it differs from the draft. */
export function showDraftVersions(draft: Draft): void {
  const preview = (content: Content): string => {
    const [then, now] = differingTexts(draft.autosave.id, content, draft.autosave.content);
    return then || t(now ? draftVersionsText.fewerFiles : draftVersionsText.same);
  };
  showVersions(draft, {
    reasons: { ...versionReasonText, run: draftVersionsText.whileWorking },
    none: draftVersionsText.none,
    help: draftVersionsText.help,
    preview,
  });
}
