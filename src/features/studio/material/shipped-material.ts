import urls from 'virtual:teacher-files';
import type { PackFiles } from '../../../packs/pack.ts';
import { fetchJson, isLoadFailure } from '../../../platform/load-error.ts';
import { toast } from '../../../platform/ui/ap-toasts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { findPack, loadPackFiles, packLibrary } from '../../pack-library/pack-library.ts';
import { withheldPacks } from '../../pack-library/withheld-packs.ts';
import { materialText } from '../words/material.ts';

/** A learner in a class is offered no notes and no model test. It hides them, and no more: the files are public. */
export function isLearnerInClass(): boolean {
  return packLibrary.classPackIds.length > 0 || withheldPacks.size > 0;
}

export async function loadShippedNotes(packId: string): Promise<PackFiles> {
  const url = urls.notes[packId];
  return url ? fetchJson<PackFiles>(url) : {};
}

/** A pack's files with its notes. A shipped pack can be copied offline, where its notes may be missing. */
export async function filesToCopy(packId: string): Promise<PackFiles> {
  const [files, entry] = await Promise.all([loadPackFiles(packId), findPack(packId)]);
  if (!entry || !('filesDeltaUrl' in entry) || isLearnerInClass()) return files;
  try {
    return { ...files, ...(await loadShippedNotes(packId)) };
  } catch (error) {
    if (!isLoadFailure(error)) throw error;
    toast(t(materialText.copiedWithoutNotes));
    return files;
  }
}
