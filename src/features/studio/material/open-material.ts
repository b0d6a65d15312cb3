import { html } from 'lit';
import shipped from 'virtual:shipped-packs';
import { readTeacherNotes } from '../../../packs/teacher-notes/read.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { href } from '../../../platform/ui/address.ts';
import type { Page } from '../../../platform/ui/page.ts';
import { t } from '../../../platform/ui/settings.ts';
import { readPack } from '../../../steps/read-pack.ts';
import { parseText } from '../../lesson/parsed-texts.ts';
import { loadShippedPack } from '../../pack-library/shipped.ts';
import { packListText } from '../../pack-library/words/packs.ts';
import type { Draft } from '../draft.ts';
import { faultList } from '../fault-list.ts';
import { Forms } from '../forms.ts';
import { faultOf } from '../model/faults.ts';
import { planText } from '../words/material.ts';
import './ap-material-page.ts';
import type { Material } from './ap-material-page.ts';
import type { Sheet } from './sheet-links.ts';
import { isLearnerInClass, loadShippedNotes } from './shipped-material.ts';

async function pageOf(material: Material): Promise<Page> {
  const { pack, chapterId } = material;
  if (chapterId && !pack.chapters?.some(({ id }) => id === chapterId)) throw refusal(planText.noSuchChapter);
  // Loads the parser, so that every text is on the page before it can be printed.
  const [forms] = await Promise.all([Forms.load(), parseText('')]);
  return { render: () => html`<ap-material-page .material=${material} .forms=${forms}></ap-material-page>` };
}

export async function openShippedMaterial(packId: string, sheet: Sheet, chapterId: string): Promise<Page> {
  if (isLearnerInClass()) throw refusal(planText.onlyForTeachers);
  const entry = shipped.find(({ cover }) => cover.id === packId);
  if (!entry) throw refusal(packListText.noSuchPack);
  const [pack, files] = await Promise.all([
    loadShippedPack(entry),
    sheet === 'plan' ? loadShippedNotes(packId) : {},
  ]);
  return pageOf({
    pack,
    notes: readTeacherNotes(files).notes,
    sheet,
    chapterId,
    isShipped: true,
    back: href('teachers'),
    addressOf: (other, ...chapter) => href('teachers', other, packId, ...chapter),
    stepAddress: (stepId) => href('lesson', packId, stepId),
  });
}

export async function openDraftMaterial(draft: Draft, sheet: Sheet, chapterId: string): Promise<Page> {
  const { files, key } = draft;
  const reading = readPack(files);
  const { notes, issues } = readTeacherNotes(sheet === 'plan' ? files : {});
  if (!reading.pack || issues.length > 0) {
    const faults = (reading.pack ? issues : reading.issues).map((issue) => faultOf(files, issue));
    return {
      render: () =>
        html`<div class="page">
          <h1>${t(planText.unreadable)}</h1>
          ${faultList(draft, faults)}
        </div>`,
    };
  }
  return pageOf({
    pack: reading.pack,
    notes,
    sheet,
    chapterId,
    isShipped: false,
    back: href('studio', key),
    addressOf: (other, ...chapter) => href('studio', key, other, ...chapter),
    stepAddress: (stepId) => href('studio', key, 'try', stepId),
  });
}
