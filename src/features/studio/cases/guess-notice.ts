import { html } from 'lit';
import { Table } from 'lucide';
import { href } from '../../../platform/ui/address.ts';
import { highlight } from '../../../platform/ui/highlight.ts';
import { button, notice } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { excerptOf } from '../../../steps/code/guess/excerpt.ts';
import { guessText } from '../../../steps/code/words/guess.ts';
import type { Draft } from '../draft.ts';
import { numberedTitle } from '../fault-list.ts';
import { caseText } from '../words/cases.ts';
import { showCaseMaker } from './ap-case-maker.ts';

/** Shows the guess that passes a step, and the way to stop it. */
export function guessNotice(draft: Draft, stepId: string, guess: string): unknown {
  return notice(
    'warning',
    html`<div class="stack studio-guess">
      <a href=${href('studio', draft.key, 'step', stepId, 'solution')}>${numberedTitle(draft, stepId)}</a>
      <p>${t(guessText.passes)}</p>
      <pre tabindex="0">${highlight(excerptOf(guess))}</pre>
      <p>${t(guessText.advice)}</p>
      <div>${button(t(caseText.title), () => showCaseMaker(draft, stepId), { icon: Table })}</div>
    </div>`,
  );
}
