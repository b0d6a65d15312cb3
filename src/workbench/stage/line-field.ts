import { html, type TemplateResult } from 'lit';
import { LIMITS } from '../../../sandbox/limits.ts';
import { t } from '../../platform/ui/settings.ts';
import { playerText } from './words/player.ts';

/** A key that was held for the game must not go on repeating into the field. */
function ignoreEarlierKey(event: KeyboardEvent): void {
  const { dataset } = event.currentTarget as HTMLElement;
  if (!event.repeat) dataset.lastKey = event.code;
  else if (dataset.lastKey !== event.code) event.preventDefault();
}

/** The question of `Citeste`, with the field for its answer. */
export function lineField(question: string, send: (text: string) => void): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const { value } = form.elements.namedItem('line') as HTMLInputElement;
    form.reset();
    send(value);
  };
  return html`<form class="question" @submit=${submit}>
    <p aria-live="polite">${question}</p>
    <div class="typed-line">
      <input
        name="line"
        type="text"
        class="field"
        aria-label=${question || t(playerText.yourAnswer)}
        maxlength=${LIMITS.typedLength}
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="send"
        @keydown=${ignoreEarlierKey}
      />
      <button class="button">${t(playerText.sendLine)}</button>
    </div>
  </form>`;
}
