import { html } from 'lit';
import { ArrowLeft } from 'lucide';
import { provingText } from './words/proof.ts';
import { studioText } from './words/studio.ts';
import type { Store } from '../../platform/storage/store.ts';
import { readablePart } from './model/readable-part.ts';
import { icon } from '../../platform/ui/parts.ts';
import { openStep } from '../lesson/open-lesson.ts';
import { href } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import type { Draft } from './draft.ts';
import { faultList } from './fault-list.ts';
import type { Page } from '../../platform/ui/page.ts';

/** The real lesson page on a draft. Whatever is done there goes into `store`. */
export async function tryDraft(draft: Draft, stepId: string, store: Store): Promise<Page> {
  const { pack, faults } = readablePart(draft.files);
  const studio = ['studio', draft.key];
  const banner = (): unknown =>
    html`<div class="row studio-trying">
      <a class="button" href=${href(...studio, 'step', stepId)}
        >${icon(ArrowLeft)}${t(studioText.backToStudio)}</a
      >
      <span class="grow">${t(studioText.trying)}</span>
    </div>`;
  if (!pack?.steps.some(({ id }) => id === stepId)) {
    const own = faults.filter((fault) => (fault.stepId ?? stepId) === stepId);
    return {
      render: () =>
        html`${banner()}
          <div class="page">
            <h1>${t(provingText.cannotTry)}</h1>
            ${faultList(draft, own.length > 0 ? own : faults)}
          </div>`,
    };
  }
  const page = await openStep(pack, stepId, store, (id) => (id ? [...studio, 'try', id] : studio));
  return { ...page, render: () => [banner(), page.render()] };
}
