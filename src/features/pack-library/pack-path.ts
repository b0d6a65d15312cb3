import { html, nothing, type TemplateResult } from 'lit';
import { LEVELS } from '../../packs/limits.ts';
import type { PackCover } from '../../packs/pack.ts';
import { t } from '../../platform/ui/settings.ts';
import { packCard } from './pack-card.ts';
import { packLibrary } from './pack-library.ts';
import './pack-path.css';
import type { PackProgress } from './pack-progress.ts';
import { levelText } from './words/pack-path.ts';

export interface ListedPack {
  readonly cover: PackCover;
  readonly progress: PackProgress;
}

function cards(packs: readonly ListedPack[]): unknown {
  if (packs.length === 0) return nothing;
  return html`<ul class="plain-list cards packs">
    ${packs.map(({ cover, progress }) => html`<li>${packCard(cover, progress)}</li>`)}
  </ul>`;
}

/** Packs by level. Those that the class was given, or that have no level, come before the path. */
export function packPath(packs: readonly ListedPack[], headingLevel: 2 | 3): TemplateResult {
  const at = (level: PackCover['level']): ListedPack[] =>
    packs.filter(
      ({ cover }) => level === (packLibrary.classPackIds.includes(cover.id) ? undefined : cover.level),
    );
  return html`${cards(at(undefined))}
    <ol class="plain-list pack-path">
      ${LEVELS.filter((level) => at(level).length > 0).map(
        (level) =>
          html`<li class=${level}>
            ${headingLevel === 2 ? html`<h2>${t(levelText[level])}</h2>` : html`<h3>${t(levelText[level])}</h3>`}
            ${cards(at(level))}
          </li>`,
      )}
    </ol>`;
}
