import { html, nothing } from 'lit';
import { provingText } from './words/proof.ts';
import { studioText } from './words/studio.ts';
import { stepYaml } from '../../packs/editing/draft-files.ts';
import type { DraftFault, StepTab } from './model/faults.ts';
import { stepIdsOf } from '../../packs/editing/step-files.ts';
import { shownIn } from '../../packs/editing/texts.ts';
import { readField } from '../../packs/editing/yaml-edit.ts';
import { stepLabels } from '../../packs/step-labels.ts';
import { button, notice, withCode } from '../../platform/ui/parts.ts';
import { href } from '../../platform/ui/address.ts';
import { t, tell } from '../../platform/ui/settings.ts';
import type { Draft } from './draft.ts';
import { Proof } from './proof.ts';

export function stepTitle({ files, language }: Draft, stepId: string): string {
  return (
    shownIn(readField(files, stepYaml(stepId), ['title']), language).replaceAll('`', '') ||
    t(studioText.untitled)
  );
}

export function draftLabels({ files }: Draft): string[] {
  const isPractice = (id: string): boolean => readField(files, stepYaml(id), ['practice']) === true;
  return stepLabels(stepIdsOf(files).map((id) => ({ practice: isPractice(id) })));
}

export function numberedTitle(draft: Draft, stepId: string): string {
  return `${draftLabels(draft)[stepIdsOf(draft.files).indexOf(stepId)] ?? 0}. ${stepTitle(draft, stepId)}`;
}

function wordsOf({ part, what }: DraftFault): unknown {
  return html`${part && html`<b>${withCode(tell(part))}</b> · `}${withCode(tell(what))}`;
}

/** In the order of the steps, each with the way to where it is mended. */
export function faultList(draft: Draft, faults: readonly DraftFault[]): unknown {
  const ids = stepIdsOf(draft.files);
  const one = (fault: DraftFault): unknown => {
    const { stepId, tab = 'task', language, confirm } = fault;
    const turnToLanguage = (): void => {
      if (language) draft.language = language;
    };
    const address =
      stepId === undefined ? href('studio', draft.key) : href('studio', draft.key, 'step', stepId, tab);
    const place = stepId === undefined ? t(studioText.about) : numberedTitle(draft, stepId);
    const link = html`<a href=${address} @click=${turnToLanguage}>${place}</a>`;
    return html`<li>
      ${notice(
        'error',
        html`${link}
          <p>${wordsOf(fault)}</p>
          ${confirm && html`<p>${button(t(provingText.stillHolds), () => draft.change(confirm))}</p>`}`,
      )}
    </li>`;
  };
  return html`<ul class="plain-list stack studio-faults" aria-label=${t(provingText.faults)}>
    ${faults.toSorted((a, b) => ids.indexOf(a.stepId ?? '') - ids.indexOf(b.stepId ?? '')).map(one)}
  </ul>`;
}

/** What the last proof found here, to keep in sight while mending it. */
export function faultsOfTab(draft: Draft, stepId?: string, tab?: StepTab): unknown {
  const faults = Proof.of(draft).faults.filter((fault) => fault.stepId === stepId && fault.tab === tab);
  if (faults.length === 0) return nothing;
  return notice(
    'warning',
    html`<p class="small">
        ${t(provingText.lastFound)} <a href=${href('studio', draft.key, 'proof')}>${t(provingText.again)}</a>
      </p>
      ${faults.map((fault) => html`<p>${wordsOf(fault)}</p>`)}`,
  );
}
