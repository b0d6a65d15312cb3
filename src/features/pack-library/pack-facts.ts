import { html, nothing } from 'lit';
import type { PackCover } from '../../packs/pack.ts';
import { t } from '../../platform/ui/settings.ts';
import { local, packCovers } from './pack-library.ts';
import { packPathText } from './words/pack-path.ts';

const MOST_MINUTES_SHOWN = 100;

export function packTime(minutes: number | undefined): unknown {
  if (!minutes) return nothing;
  const words =
    minutes > MOST_MINUTES_SHOWN
      ? t(packPathText.hours, { count: Math.round(minutes / 60) })
      : t(packPathText.minutes, { count: minutes });
  return html`<span class="tag">${words}</span>`;
}

/** The pack to do first, if this browser has it. */
export function packBefore({ after }: Pick<PackCover, 'after'>): { id: string; words: string } | undefined {
  const cover = packCovers().find(({ id }) => id === after);
  return cover && { id: cover.id, words: t(packPathText.after, { title: local(cover.title) }) };
}
