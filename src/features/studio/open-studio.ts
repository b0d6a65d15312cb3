import { html } from 'lit';
import { studioText } from './words/studio.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import { scratchStore, type Store } from '../../platform/storage/store.ts';
import { STEP_TABS } from './model/faults.ts';
import './ap-studio-page.ts';
import type { StudioPlace } from './ap-studio-page.ts';
import { Draft } from './draft.ts';
import type { Page } from '../../platform/ui/page.ts';
import { recordTranslations } from '../../packs/translations.ts';
import { Forms } from './forms.ts';

/** Lasts from step to step of one try, and no longer: the next try must show the starters as they are then. */
let trial: { readonly draft: Draft; readonly store: Store } | undefined;

/** `#/studio/<key>`, followed by nothing, `proof`, `step/<id>/<tab>`, `try/<id>`, `plan/<chapter>` or `worksheet/<chapter>`. */
export async function openStudio(key = '', view = '', stepId = '', tabName = ''): Promise<Page> {
  const draft = await Draft.open(key);
  if (!draft) throw refusal(studioText.noSuchDraft);
  if (view === 'try') {
    if (trial?.draft !== draft) trial = { draft, store: scratchStore() };
    const { store } = trial;
    return (await import('./try-draft.ts')).tryDraft(draft, stepId, store);
  }
  trial = undefined;
  if (view === 'plan' || view === 'worksheet')
    return (await import('./material/open-material.ts')).openDraftMaterial(draft, view, stepId);
  // Not at each keystroke, which would take a translation that is half typed for a finished one.
  draft.amend(recordTranslations);
  const forms = await Forms.load();
  const tab = STEP_TABS.find((each) => each === tabName) ?? 'task';
  const packPlace = view === 'proof' ? 'proof' : 'pack';
  const place: StudioPlace = view === 'step' ? { stepId, tab } : packPlace;
  return {
    render: () => html`<ap-studio-page .draft=${draft} .forms=${forms} .place=${place}></ap-studio-page>`,
  };
}
