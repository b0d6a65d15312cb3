import { html } from 'lit';
import { programsText } from './words/programs.ts';
import { valueOf } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import type { WorkSession } from '../../workbench/work-session.ts';

const nameAtFocus = new WeakMap<WorkSession, string>();

/** The name of an open program, which is saved as it is typed. A field that is left blank gets its name back. */
export function nameField(session: WorkSession): unknown {
  const type = (event: Event): void => {
    if (valueOf(event).trim()) session.rename(valueOf(event));
  };
  const finish = (event: Event): void => {
    const name = valueOf(event).trim() || (nameAtFocus.get(session) ?? session.autosave.name);
    (event.target as HTMLInputElement).value = name;
    nameAtFocus.set(session, name);
    session.rename(name);
  };
  return html`<input
    class="field bare name"
    aria-label=${t(programsText.name)}
    maxlength="80"
    .value=${session.autosave.name}
    @focus=${() => nameAtFocus.set(session, session.autosave.name)}
    @input=${type}
    @change=${finish}
  />`;
}
