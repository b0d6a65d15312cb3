import { html, nothing } from 'lit';
import { meaningsOfNames } from '../../language/name-meanings.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { local } from '../pack-library/pack-library.ts';
import type { LessonSession } from './lesson-session.ts';
import { namesFoldText } from './words/names-fold.ts';

const CODE = /```[^]*?```|`[^`]+`/g;

/** The meanings that hovering gives, as a list that a finger or the keys can open. */
export function namesFold({ step, source, exercise }: LessonSession): unknown {
  // A prediction's program is there to be read, and stands where other steps keep their solution.
  const program = step.kind === 'predict' ? exercise.solution.source : source.text;
  const code = [...(local(step.text).match(CODE) ?? []), program].join('\n');
  const names = meaningsOfNames(code, locale.value).sort(([a], [b]) => a.localeCompare(b));
  if (names.length === 0) return nothing;
  return html`<details>
    <summary class="small">${t(namesFoldText.title)}</summary>
    <ul class="plain-list small">
      ${names.map(([name, meaning]) => html`<li><code lang="ro">${name}</code> ${meaning}</li>`)}
    </ul>
  </details>`;
}
