import { html, nothing, type TemplateResult } from 'lit';
import { sectionsOf, type PackSection } from '../../packs/chapters.ts';
import type { Pack } from '../../packs/pack.ts';
import { withCode } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { local } from '../pack-library/pack-library.ts';
import type { PackProgress } from '../pack-library/pack-progress.ts';
import './chapters.css';
import { stepItems } from './step-list.ts';
import { chapterText } from './words/chapters.ts';

type NumberedChapter = NonNullable<PackSection['chapter']>;

export function chapterName({ number, title }: NumberedChapter): unknown {
  return withCode(t(chapterText.named, { number, title: local(title) }));
}

export function minutesTag({ minutes }: NumberedChapter): unknown {
  return minutes ? html`<span class="tag">${t(chapterText.minutes, { minutes })}</span>` : nothing;
}

function heading(chapter: NumberedChapter): unknown {
  return html`<div class="chapter-head">
    <div class="row">
      <h2 class="grow">${chapterName(chapter)}</h2>
      ${minutesTag(chapter)}
    </div>
    ${chapter.goals && html`<p class="muted small">${withCode(local(chapter.goals))}</p>`}
  </div>`;
}

/** A pack's steps, under its chapters where it has any. */
export function chapterList(pack: Pack, progress: PackProgress): TemplateResult {
  const items = stepItems(pack, progress, progress.resumeAt);
  const one = ({ chapter, start, end }: PackSection): unknown =>
    html`${chapter && heading(chapter)}
      <ol class="plain-list">
        ${items.slice(start, end)}
      </ol>`;
  return html`<div class="step-list">${sectionsOf(pack).map(one)}</div>`;
}
