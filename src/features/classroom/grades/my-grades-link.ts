import { html, nothing } from 'lit';
import { GraduationCap } from 'lucide';
import { href } from '../../../platform/ui/address.ts';
import { icon } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { formatMoment } from '../../../platform/ui/time.ts';
import type { LearnerView } from '../api/model.ts';
import { myGradesText } from './words/learner.ts';

export const MY_GRADES_PATH = 'grades';

const NEWS_MS = 7 * 86_400_000;

/** For a week after a release, the link stands at the top of the home page. */
export function hasNewGrades(view: LearnerView | undefined, now: number): boolean {
  return !!view?.releasedGrades && now - view.releasedGrades.lastAt < NEWS_MS;
}

/** On the home page. It shows no grade, since a neighbour may be looking. */
export function myGradesLink(view: LearnerView | undefined): unknown {
  if (!view?.releasedGrades) return nothing;
  return html`<a class="card shelf-link" href=${href(MY_GRADES_PATH)}>
    ${icon(GraduationCap)}
    <span class="grow">
      <b>${t(myGradesText.title)}</b>
      <span class="muted small"
        >${t(myGradesText.latest, { moment: formatMoment(view.releasedGrades.lastAt) })}</span
      >
    </span>
  </a>`;
}
