import type { PackFiles } from '../../packs/pack.ts';
import { toast } from '../../platform/ui/ap-toasts.ts';
import { t } from '../../platform/ui/settings.ts';
import { appText } from '../../platform/ui/words/app.ts';
import type { Draft } from './draft.ts';
import { studioText } from './words/studio.ts';

/** Deletes a part of a draft, says so, and offers to bring it back. */
export function removeWithUndo(draft: Draft, name: string, remove: (files: PackFiles) => PackFiles): void {
  draft.change(remove);
  const after = draft.files;
  // After another change, undo would take that one back instead.
  const undo = (): void => (draft.files === after ? draft.undo() : toast(t(studioText.useUndo)));
  toast(t(studioText.deleted, { name }), { label: t(appText.undo), act: undo });
}
