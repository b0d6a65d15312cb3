import { html, nothing, type TemplateResult } from 'lit';
import { Check } from 'lucide';
import { lessonText } from './words/lesson.ts';
import type { Pack } from '../../packs/pack.ts';
import { icon, withCode } from '../../platform/ui/parts.ts';
import { href } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { local } from '../pack-library/pack-library.ts';
import type { PackProgress } from '../pack-library/pack-progress.ts';
import '../pack-library/packs.css';
import { kindOf } from '../../steps/kinds.ts';
import { passText } from './words/passes.ts';
import { practiceText } from '../../packs/words/practice.ts';
import { stepLabels } from '../../packs/step-labels.ts';
import './practice.css';

const REMARKS = {
  passed: undefined,
  due: passText.dueTag,
  outdated: passText.revisitTag,
  unconfirmed: passText.revisitTag,
};

export function stepItems(
  pack: Pack,
  progress: PackProgress,
  current?: string,
  addressOf = (stepId: string): string[] => ['lesson', pack.id, stepId],
): TemplateResult[] {
  const labels = stepLabels(pack.steps);
  return pack.steps.map(({ id, title, kind, practice }, index) => {
    const { tag } = kindOf({ kind });
    const standing = progress.standing(id);
    const isPassed = standing === 'passed' || standing === 'unconfirmed';
    const remark = standing && REMARKS[standing];
    return html`<li class=${practice ? 'practice' : nothing}>
      <a href=${href(...addressOf(id))} aria-current=${id === current ? 'step' : nothing}>
        <span class="step-mark ${isPassed ? 'passed' : ''}">${isPassed ? icon(Check) : labels[index]}</span>
        <b class="grow">${withCode(local(title))}</b>
        ${isPassed ? html`<span class="for-readers">${t(lessonText.isPassed)}</span>` : nothing}
        ${remark && html`<span class="tag remark">${t(remark)}</span>`}
        ${practice ? html`<span class="tag">${t(practiceText.tag)}</span>` : tag && html`<span class="tag">${t(tag)}</span>`}
      </a>
    </li>`;
  });
}

export function stepList(...parts: Parameters<typeof stepItems>): TemplateResult {
  return html`<ol class="plain-list step-list">
    ${stepItems(...parts)}
  </ol>`;
}
