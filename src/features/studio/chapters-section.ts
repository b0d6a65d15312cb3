import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { PACK_YAML } from '../../packs/editing/draft-files.ts';
import { stepIdsOf } from '../../packs/editing/step-files.ts';
import { shownIn } from '../../packs/editing/texts.ts';
import { isBrokenYaml } from '../../packs/editing/yaml-edit.ts';
import { NOTES_YAML } from '../../packs/pack-versions.ts';
import { href } from '../../platform/ui/address.ts';
import { notice, valueOf, withCode } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { number, text } from '../../steps/kit/forms/controls.ts';
import { Field } from '../../steps/kit/forms/field.ts';
import { addButton, fold, form, removeButton, section } from '../../steps/kit/forms/lists.ts';
import { chapterText } from '../lesson/words/chapters.ts';
import { chooseFrom } from './choose-from.ts';
import type { Draft } from './draft.ts';
import { numberedTitle } from './fault-list.ts';
import type { StudioStep } from './forms.ts';
import { sheetLinks } from './material/sheet-links.ts';
import {
  addChapter,
  draftChapters,
  freeStarts,
  newChapterId,
  removeChapter,
  startChapterAt,
  type DraftChapter,
} from './model/chapters.ts';
import { chapterFormText } from './words/chapters.ts';
import { planText } from './words/material.ts';
import { studioText } from './words/studio.ts';

type View = Pick<StudioStep, 'draft' | 'opened'>;

function startChoice(draft: Draft, { index, start }: DraftChapter): unknown {
  const free = freeStarts(draft.files);
  const choose = (event: Event): void =>
    draft.change((files) => startChapterAt(files, index, valueOf(event)));
  const option = (id: string, at: number): unknown =>
    html`<option value=${id} .selected=${live(at === start)} ?disabled=${at !== start && !free.includes(id)}>
      ${numberedTitle(draft, id)}
    </option>`;
  return html`<label class="labelled studio-box"
    ><span>${t(chapterFormText.from)}</span>
    <select class="field" @change=${choose}>
      ${start < 0 ? html`<option selected disabled></option>` : nothing}${stepIdsOf(draft.files).map(option)}
    </select></label
  >`;
}

function notesForm(draft: Draft, { id }: DraftChapter): unknown {
  if (isBrokenYaml(draft.files, NOTES_YAML))
    return notice('warning', withCode(t(chapterFormText.brokenNotes, { file: NOTES_YAML })));
  const box = { rows: 3, isOptional: true };
  return form({
    show: text(t(planText.show), box),
    stumbles: text(t(planText.stumbles), box),
    quick: text(t(planText.quick), box),
    close: text(t(planText.close), box),
    showMinutes: number(t(chapterFormText.showMinutes)),
    closeMinutes: number(t(chapterFormText.closeMinutes)),
  })(new Field(draft, NOTES_YAML, [id]));
}

function chapterFold(view: View, chapter: DraftChapter): unknown {
  const { draft } = view;
  const fields = new Field(draft, PACK_YAML, ['chapters', chapter.index]);
  const title =
    shownIn(fields.at('title').value, draft.language).replaceAll('`', '') || t(studioText.untitled);
  const name = t(chapterText.named, { number: chapter.index + 1, title });
  const isOpen = view.opened === chapter.id;
  return fold({
    name,
    heading: html`<b>${name}</b>`,
    isOpen,
    toggle: () => {
      view.opened = isOpen ? undefined : chapter.id;
    },
    tools: removeButton(name, () => draft.change((files) => removeChapter(files, chapter))),
    content: () =>
      html`${form({
          title: text(t(chapterFormText.title)),
          from: () => startChoice(draft, chapter),
          minutes: number(t(chapterFormText.minutes)),
          goals: text(t(planText.goals), { rows: 2, isOptional: true }),
        })(fields)}
        <div>
          <h3>${t(chapterFormText.notes)}</h3>
          <p class="muted small">${t(chapterFormText.notesHelp)}</p>
        </div>
        ${notesForm(draft, chapter)}`,
  });
}

export function chaptersSection(view: View): unknown {
  const { draft } = view;
  const free = freeStarts(draft.files);
  const startAt = (stepId: string): void => {
    const id = newChapterId();
    draft.change((files) => addChapter(files, id, stepId));
    view.opened = id;
  };
  const add = (): void =>
    chooseFrom(
      t(chapterFormText.from),
      free.map((id) => ({ name: numberedTitle(draft, id), help: '', act: () => startAt(id) })),
    );
  return section(t(chapterFormText.chapters), t(chapterFormText.help), [
    draftChapters(draft.files).map((chapter) => chapterFold(view, chapter)),
    html`<div class="row">
      ${free.length > 0 ? addButton(t(chapterFormText.add), add) : nothing}
      ${sheetLinks((sheet) => href('studio', draft.key, sheet))}
    </div>`,
  ]);
}
