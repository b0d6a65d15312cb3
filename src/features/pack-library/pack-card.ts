import { html, nothing, type TemplateResult } from 'lit';
import type { PackCover } from '../../packs/pack.ts';
import { href } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { packBefore, packTime } from './pack-facts.ts';
import { local } from './pack-library.ts';
import type { PackProgress } from './pack-progress.ts';
import './packs.css';
import { packPathText } from './words/pack-path.ts';
import { packListText } from './words/packs.ts';
import { packPicture } from '../../workbench/stage/pack-picture.ts';

export function progressBar({ forTest }: PackCover, progress: PackProgress): TemplateResult {
  if (forTest) return html`<span><span class="tag">${t(packListText.test)}</span></span>`;
  const { passed, passable } = progress;
  const [due, toRevisit] = [progress.count('due'), progress.count('outdated', 'unconfirmed')];
  const words = [
    t(packListText.passedOf, { passed, count: passable }),
    ...(due > 0 ? [t(packListText.due, { count: due })] : []),
    ...(toRevisit > 0 ? [t(packListText.toRevisit, { count: toRevisit })] : []),
  ].join(' · ');
  return html`<span class="pack-progress small muted"
    ><progress max=${passable} value=${passed} aria-hidden="true"></progress>${words}</span
  >`;
}

function facts(cover: PackCover): unknown {
  const before = packBefore(cover);
  const isStart = cover.level === 'beginner' && !cover.after;
  if (!before && !isStart && !cover.minutes) return nothing;
  return html`<span class="pack-facts">
    ${isStart ? html`<span class="tag start">${t(packPathText.startHere)}</span>` : nothing}
    ${before && html`<span class="tag">${before.words}</span>`} ${packTime(cover.minutes)}
  </span>`;
}

export function packCard(cover: PackCover, progress: PackProgress): TemplateResult {
  return html`<a class="card pack-card" href=${href('pack', cover.id)}>
    ${packPicture(cover)}
    <span class="stack grow"
      ><b>${local(cover.title)}</b
      ><span class="muted small grow">${local(cover.description)}</span
      >${facts(cover)}${progressBar(cover, progress)}</span
    >
  </a>`;
}
