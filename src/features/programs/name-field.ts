import { html } from 'lit';
import { programsText } from './words/programs.ts';
import { valueOf } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import type { WorkSession } from '../../workbench/work-session.ts';

/** The name of an open program, which is changed in place. */
export function nameField(session: WorkSession): unknown {
  const rename = async (event: Event): Promise<void> => {
    const name = valueOf(event).trim();
    if (name) await session.rename(name);
    else (event.target as HTMLInputElement).value = session.autosave.name;
  };
  return html`<input
    class="field bare name"
    aria-label=${t(programsText.name)}
    maxlength="80"
    .value=${session.autosave.name}
    @change=${rename}
  />`;
}
