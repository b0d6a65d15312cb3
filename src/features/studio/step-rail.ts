import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { ArrowDown, ArrowUp, Copy, Plus, Settings2, Trash2 } from 'lucide';
import { appText } from '../../platform/ui/words/app.ts';
import { studioText } from './words/studio.ts';
import { PACK_LIMITS } from '../../packs/limits.ts';
import { stepIdsOf } from '../../packs/editing/step-files.ts';
import { addStep, duplicateStep, moveStep, newStepId, removeStep } from './model/steps.ts';
import { menu, type MenuItem } from '../../platform/ui/menu.ts';
import { button, icon } from '../../platform/ui/parts.ts';
import { go, href } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { chooseFrom } from './choose-from.ts';
import type { Draft } from './draft.ts';
import { draftLabels, stepTitle } from './fault-list.ts';
import { stepFilesOf } from './model/step-files.ts';
import { removeWithUndo } from './remove-with-undo.ts';
import type { Forms } from './forms.ts';
import { STEP_KINDS } from '../../steps/kinds.ts';

function chooseStep(draft: Draft, forms: Forms): void {
  const choices = STEP_KINDS.flatMap((kind) =>
    forms.ofStep(kind).offers.map(({ name, help, language, fields }) => ({
      name: t(name),
      help: t(help),
      act: (): void => {
        const id = newStepId(draft.files, language ?? kind.name);
        draft.change((files) => addStep(files, id, kind, language, fields));
        go('studio', draft.key, 'step', id);
      },
    })),
  );
  chooseFrom(t(studioText.addStep), choices);
}

function actionsOf(draft: Draft, id: string, index: number, count: number): MenuItem[] {
  const move = (to: number) => (): void => draft.change((files) => moveStep(files, index, to));
  const duplicate = (): void =>
    draft.change((files) => duplicateStep(files, id, newStepId(files, stepFilesOf(files, id).kind.name)));
  const remove = (): void => removeWithUndo(draft, stepTitle(draft, id), (files) => removeStep(files, id));
  return [
    ...(index > 0 ? [{ label: t(studioText.earlier), icon: ArrowUp, act: move(index - 1) }] : []),
    ...(index < count - 1 ? [{ label: t(studioText.later), icon: ArrowDown, act: move(index + 1) }] : []),
    { label: t(appText.duplicate), icon: Copy, act: duplicate },
    { label: t(appText.delete), icon: Trash2, act: remove },
  ];
}

/** `current` is a step's id, or empty for the pack itself. */
export function stepRail(draft: Draft, forms: Forms, current: string | undefined): unknown {
  const ids = stepIdsOf(draft.files);
  const labels = draftLabels(draft);
  const one = (id: string, index: number): unknown => {
    const title = stepTitle(draft, id);
    return html`<li>
      <a href=${href('studio', draft.key, 'step', id)} aria-current=${id === current ? 'page' : nothing}
        ><span class="studio-number">${labels[index]}</span><span class="grow">${title}</span></a
      >
      ${menu(t(studioText.stepActions, { title }), actionsOf(draft, id, index, ids.length))}
    </li>`;
  };
  return html`<nav class="card studio-rail" aria-label=${t(studioText.steps)}>
    <a href=${href('studio', draft.key)} aria-current=${current === '' ? 'page' : nothing}
      >${icon(Settings2)}<span>${t(studioText.about)}</span></a
    >
    <ol class="plain-list">
      ${repeat(ids, (id, index) => (ids.indexOf(id) === index ? id : index), one)}
    </ol>
    ${button(t(studioText.addStep), () => chooseStep(draft, forms), { icon: Plus, disabled: ids.length >= PACK_LIMITS.steps })}
  </nav>`;
}
