import { html, nothing } from 'lit';
import { History } from 'lucide';
import type { Message } from '../../platform/i18n/message.ts';
import { button, notice } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import type { Standing } from '../pack-library/pack-progress.ts';
import type { LessonSession } from './lesson-session.ts';
import { passText } from './words/passes.ts';

const IN_DOUBT: Partial<Record<Standing, Message>> = {
  due: passText.due,
  outdated: passText.outdated,
  unconfirmed: passText.unconfirmed,
};

/** Says that the step was passed, and what has changed since. */
export function passNotice(lesson: LessonSession): unknown {
  const { standing, changeSincePass: change, work } = lesson;
  if (!standing) return nothing;
  const doubt = IN_DOUBT[standing];
  const words = doubt ?? passText[change ?? 'passed'];
  const passed = lesson.progress.pass?.content;
  const offer =
    passed &&
    change === 'answer' &&
    button(t(passText.bringBack), () => work.restore(passed), { icon: History });
  const look = !doubt && !change ? 'success' : 'info';
  return html`<div class="pass-notice">
    ${notice(
      look,
      html`<p>${t(words)}</p>
        ${offer || nothing}`,
    )}
  </div>`;
}
