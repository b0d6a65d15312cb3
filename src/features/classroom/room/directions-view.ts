/** What the teacher asks of the whole room, and whether the page can still ask. */
import { html, nothing } from 'lit';
import { Eye, Play, Signpost } from 'lucide';
import { roomText } from './words/room.ts';
import type { Pack, Step } from '../../../packs/pack.ts';
import { toast } from '../../../platform/ui/ap-toasts.ts';
import { attempt, showDialog } from '../../../platform/ui/dialog.ts';
import { button, icon, notice } from '../../../platform/ui/parts.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import { formatMoment } from '../../../platform/ui/time.ts';
import { appText } from '../../../platform/ui/words/app.ts';
import { local } from '../../pack-library/pack-library.ts';
import { stepNames } from '../marking/describe.ts';
import { callAsTeacher } from '../teacher/sign-in.ts';
import type { LiveRoom } from './live-room.ts';
import { commonestStep } from './model/progress.ts';
import './directions.css';

function isAttentionOn(room: LiveRoom): boolean {
  return room.state.directions.attentionSince !== undefined;
}

function setAttention(room: LiveRoom, isOn: boolean): (event: MouseEvent) => unknown {
  // A double click must not turn it on and off again.
  return ({ detail }) =>
    detail <= 1 && attempt(() => callAsTeacher('setAttention', { classroomId: room.id, isOn }));
}

export function attentionButton(room: LiveRoom): unknown {
  const isOn = isAttentionOn(room);
  return button(t(roomText.attention), setAttention(room, !isOn), {
    icon: Eye,
    look: isOn ? '' : 'primary',
    pressed: isOn,
    disabled: !room.isLive,
  });
}

function linkNotice({ lostAt, hasEnded }: LiveRoom): unknown {
  if (lostAt === undefined) return nothing;
  if (!hasEnded) return notice('error', t(roomText.linkLost, { moment: formatMoment(lostAt) }));
  const reload = button(t(appText.reload), () => location.reload());
  return notice('error', html`<div class="row">${t(roomText.linkEnded)}${reload}</div>`);
}

/** Stands on each of the room's pages. */
export function roomNotices(room: LiveRoom): unknown {
  const attention = html`<div class="row attention-bar">
    ${icon(Eye)}<b class="grow">${t(roomText.attentionOn)}</b>
    ${button(t(roomText.attentionOff), setAttention(room, false), { icon: Play })}
  </div>`;
  return html`<div class="room-notices">
    <div role="alert">${linkNotice(room)}</div>
    <div role="status">${room.isLive && isAttentionOn(room) ? attention : nothing}</div>
  </div>`;
}

/** `first` is the step that is chosen at first. Without one, it is that which most learners have open. */
export function offerToSend(room: LiveRoom, pack: Pack, first?: Step): void {
  const names = stepNames(locale.value, pack);
  const chosen = first ?? commonestStep(room.state, pack);
  const send = (event: SubmitEvent, close: () => void): Promise<void> => {
    event.preventDefault();
    const index = (event.currentTarget as HTMLElement).querySelector('select')?.selectedIndex ?? 0;
    const stepId = (pack.steps[index] as Step).id;
    close();
    return attempt(async () => {
      await callAsTeacher('sendToStep', { classroomId: room.id, packId: pack.id, stepId });
      toast(t(roomText.sent, { step: names[index] ?? '' }));
    });
  };
  showDialog(
    t(roomText.send),
    (close) =>
      html`<form class="stack" @submit=${(event: SubmitEvent) => send(event, close)}>
        <label class="labelled"
          >${local(pack.title)}
          <select class="field" autofocus>
            ${pack.steps.map((step, index) => html`<option ?selected=${step.id === chosen?.id}>${names[index]}</option>`)}
          </select></label
        >
        <p class="muted small">${t(roomText.sendHelp)}</p>
        <button class="button primary">${icon(Signpost)}${t(roomText.sendHere)}</button>
      </form>`,
  );
}
