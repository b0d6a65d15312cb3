import { html, nothing } from 'lit';
import { ArrowLeft, Presentation } from 'lucide';
import { href } from '../../../platform/ui/address.ts';
import { icon } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import type { ClassroomDetails } from '../api/model.ts';
import { CLASS_TABS, tabAddress, type ClassTab, type ClassTabName } from './class-tabs.ts';
import './teacher.css';
import { cardsText } from './words/cards.ts';
import { classroomsText } from './words/classrooms.ts';

/** A code or a secret in two halves, which are easier to copy by eye. */
export function inHalves(code: string): string {
  return `${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`;
}

/** The top of each of a class's pages. `actions` stand at its end. */
export function classroomFrame(
  { id, name, code, waitingGames: count }: Pick<ClassroomDetails, 'id' | 'name' | 'code' | 'waitingGames'>,
  current: ClassTabName,
  actions: unknown = nothing,
): unknown {
  const back = t(classroomsText.myClassrooms);
  const waiting = html`<span
    class="waiting-count"
    role="img"
    aria-label=${t(classroomsText.waitingGames, { count })}
    >${count}</span
  >`;
  const tab = (path: ClassTabName): unknown => {
    const { label, shape }: ClassTab = CLASS_TABS[path];
    return html`<a
      class="button quiet"
      href=${tabAddress(id, path)}
      title=${t(label)}
      aria-current=${path === current ? 'page' : nothing}
      >${icon(shape)}<span class="tab-label">${t(label)}</span
      >${path === 'shelf' && count > 0 ? waiting : nothing}</a
    >`;
  };
  return html`<div class="row classroom-frame">
    <a class="button square quiet" href=${href('teacher')} aria-label=${back} title=${back}
      >${icon(ArrowLeft)}</a
    >
    <h1>${name}</h1>
    <a class="button quiet" href=${href('classroom', id, 'code')} title=${t(cardsText.showCode)}
      >${icon(Presentation)}<span class="for-readers">${t(cardsText.showCode)}</span
      ><span class="to-copy">${inHalves(code)}</span></a
    >
    <nav class="row" aria-label=${t(classroomsText.pages)}>
      ${(Object.keys(CLASS_TABS) as ClassTabName[]).map(tab)}
    </nav>
    <div class="row frame-actions">${actions}</div>
  </div>`;
}
