import { html } from 'lit';
import { Copy } from 'lucide';
import shipped from 'virtual:shipped-packs';
import urls from 'virtual:teacher-files';
import type { PackCover, PackFiles } from '../../../packs/pack.ts';
import { fetchJson } from '../../../platform/load-error.ts';
import { href } from '../../../platform/ui/address.ts';
import { attempt } from '../../../platform/ui/dialog.ts';
import { button } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { packPicture } from '../../../workbench/stage/pack-picture.ts';
import { local } from '../../pack-library/pack-library.ts';
import { withNewId } from '../model/new-pack.ts';
import { materialText } from '../words/material.ts';
import './material.css';
import { isLearnerInClass } from './shipped-material.ts';

type StartDraft = (files: PackFiles) => Promise<void>;

function planCard(cover: PackCover): unknown {
  return html`<li>
    <a class="card" href=${href('teachers', 'plan', cover.id)}
      >${packPicture(cover)}<b>${local(cover.title)}</b></a
    >
  </li>`;
}

function modelCard({ id, title }: PackCover, start: StartDraft): unknown {
  const url = urls.modelTests[id];
  if (!url) return undefined;
  const open = (): Promise<void> => attempt(async () => start(withNewId(await fetchJson<PackFiles>(url))));
  return html`<div class="card page-head model-test">
    <div>
      <h3>${t(materialText.modelTest, { title: local(title) })}</h3>
      <p class="muted small">${t(materialText.modelHelp)}</p>
    </div>
    ${button(t(materialText.openModel), open, { icon: Copy })}
  </div>`;
}

export function materialSection(start: StartDraft): unknown {
  if (isLearnerInClass()) return undefined;
  const covers = shipped.map(({ cover }) => cover);
  return html`<section class="stack">
    <h2>${t(materialText.title)}</h2>
    <p class="muted">${t(materialText.lead)}</p>
    <ul class="plain-list cards plan-cards" aria-label=${t(materialText.title)}>
      ${covers.filter(({ id }) => urls.notes[id]).map(planCard)}
    </ul>
    ${covers.map((cover) => modelCard(cover, start))}
  </section>`;
}
