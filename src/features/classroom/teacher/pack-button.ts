import { html } from 'lit';
import { Plus, RefreshCw } from 'lucide';
import { attempt } from '../../../platform/ui/dialog.ts';
import { icon } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { givenPacksText } from './words/packs.ts';

/** One of many in a list, so a screen reader is also told the name of its row. */
export function packButton(action: 'give' | 'update', name: string, act: () => Promise<unknown>): unknown {
  // The rows move once a pack is given, and the second half of a double click would give the next one.
  const onClick = ({ detail }: MouseEvent): unknown => detail < 2 && attempt(act);
  return html`<button
    type="button"
    class="button"
    aria-label=${t(givenPacksText[`${action}Named`], { name })}
    @click=${onClick}
  >
    ${icon(action === 'give' ? Plus : RefreshCw)}${t(givenPacksText[action])}
  </button>`;
}
