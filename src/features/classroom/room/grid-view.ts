import { html } from 'lit';
import { BookOpen, CircleAlert } from 'lucide';
import { roomText } from './words/room.ts';
import type { Pack, Step } from '../../../packs/pack.ts';
import { lessonWorkId } from '../../../platform/storage/work.ts';
import { href } from '../../../platform/ui/address.ts';
import { explainError } from '../../../platform/ui/dialog.ts';
import { emptyState, loading } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { practiceSwitch, type GridRow } from '../grid/ap-learner-grid.ts';
import { legend } from '../grid/cell-view.ts';
import { workAddress } from './addresses.ts';
import type { LiveRoom } from './live-room.ts';
import { marksIn } from './model/progress.ts';
import { isHere, stepOfWork, type Seat } from './model/room-state.ts';

const NO_CELLS: GridRow['cells'] = [];

function rowOf(pack: Pack, seat: Seat): GridRow {
  const { id, name: label, lastSeenAt, cells } = seat;
  if (!isHere(seat)) {
    const hasCome = lastSeenAt !== undefined || Object.keys(cells).length > 0;
    return hasCome
      ? { id, label, cells: marksIn(pack, seat), notes: '', look: 'absent' }
      : { id, label, cells: NO_CELLS, notes: t(roomText.neverCame), look: 'absent' };
  }
  const open = stepOfWork(seat.place?.workId);
  const here = open?.packId === pack.id ? pack.steps.findIndex((step) => step.id === open.stepId) : undefined;
  return { id, label, cells: marksIn(pack, seat), notes: '', here };
}

export function gridView(room: LiveRoom): unknown {
  const { packId, pack } = room;
  if (packId === undefined) {
    const give = html`<a class="button primary" href=${href('classroom', room.id)}
      >${t(roomText.givePack)}</a
    >`;
    return emptyState(BookOpen, t(roomText.noPack), give);
  }
  const error = room.packs.errorOf(packId);
  if (!pack) return error ? emptyState(CircleAlert, explainError(error)) : loading();
  return html`<div class="card grid-sheet">
    <ap-learner-grid
      .pack=${pack}
      .rows=${[...room.state.seats.values()].map((seat) => rowOf(pack, seat))}
      .addressOf=${(learnerId: string, step: Step) => workAddress(room.id, learnerId, lessonWorkId(pack.id, step.id))}
      .visited=${room.visited}
    ></ap-learner-grid>
    <div class="row grid-foot">${legend(practiceSwitch(pack), true)}</div>
  </div>`;
}
