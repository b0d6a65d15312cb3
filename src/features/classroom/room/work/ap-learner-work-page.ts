import { html, nothing } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { ArrowLeft, Check, Hand, History, Play, Presentation, RefreshCw, Signpost, Square } from 'lucide';
import { roomText } from '../words/room.ts';
import { workText } from '../words/work.ts';
import { setTitle } from '../../../../platform/ui/address.ts';
import { ApElement } from '../../../../platform/ui/element.ts';
import { button, icon, iconButton, notice } from '../../../../platform/ui/parts.ts';
import { t } from '../../../../platform/ui/settings.ts';
import { examIdOf } from '../../api/exams.ts';
import { watch } from '../../../../platform/ui/signal.ts';
import { formatMoment } from '../../../../platform/ui/time.ts';
import '../../../../workbench/ap-workbench.ts';
import { workbenchText } from '../../../../workbench/words/workbench.ts';
import { projectorAddress, roomAddress, workAddress } from '../addresses.ts';
import { describePlace, duration, namesOf } from '../describe.ts';
import { offerToSend, roomNotices } from '../directions-view.ts';
import { helpQueue } from '../model/attention.ts';
import { isHere, partnerOf } from '../model/room-state.ts';
import { endHelp } from '../needs-view.ts';
import './ap-learner-programs.ts';
import './ap-work-comments.ts';
import type { ApWorkComments } from './ap-work-comments.ts';
import { copyView } from './copy-view.ts';
import { programSide } from './program-side.ts';
import { verdictSide } from './verdict-side.ts';
import type { WatchedWork } from './watched-work.ts';
import './work.css';

/** One learner's work during the lesson: their code, the server's verdict, their last run, and comments. */
@customElement('ap-learner-work-page')
export class ApLearnerWorkPage extends ApElement {
  @property({ attribute: false }) watched!: WatchedWork;
  @query('ap-work-comments') private readonly comments?: ApWorkComments;

  constructor() {
    super();
    watch(this, () => this.watched);
    watch(this, () => this.watched.room);
    watch(this, () => this.watched.copy.lesson ?? this.watched.copy.session);
  }

  override render(): unknown {
    const { room, seat, copy } = this.watched;
    const { session, lesson } = copy;
    setTitle(`${seat.name} · ${room.state.classroom.name}`);
    return html`${roomNotices(room)}
      <div class="row work-head">
        ${this.renderBack()}<b class="grow">${namesOf(seat, partnerOf(room.state, seat))}</b>
      </div>
      <ap-workbench
        class=${lesson?.view.stage || (session.textToRun === undefined && session.runner.status === 'idle') ? 'designing' : ''}
        kind=${lesson?.step.kind ?? ''}
        .session=${session}
        sideLabel=${t(workText.side)}
        .side=${this.renderSide()}
        .work=${[this.renderTools(), this.renderNews(), copyView(copy)]}
        .stage=${lesson?.view.stage?.(lesson)}
        @caret-move=${this.followCaret}
      ></ap-workbench>`;
  }

  private renderBack(): unknown {
    const { id, view } = this.watched.room;
    return html`<a class="button quiet" href=${roomAddress(id, view)}
      >${icon(ArrowLeft)}${t(workText.back)}</a
    >`;
  }

  private renderSide(): unknown {
    const { watched } = this;
    const { room, seat, workId, shown, copy } = watched;
    const { session, lesson } = copy;
    const { title } = describePlace(room.packs, { workId, title: shown.work?.name ?? '' });
    const version = watched.showsOlderText ? 'run' : 'latest';
    return html`<div class="toolbar">
        ${this.renderBack()}
        <span class="grow"></span>
        ${lesson && !examIdOf(lesson.pack.id) ? iconButton(Signpost, t(roomText.sendHere), () => offerToSend(room, lesson.pack, lesson.step)) : nothing}
        <a
          class="button"
          title=${t(workText.projectHelp)}
          href=${projectorAddress(room.id, seat.id, workId, version)}
          >${icon(Presentation)}${t(workText.project)}</a
        >
      </div>
      <div class="pane-scroll stack answer-side work-side" tabindex="0">
        <h1>${namesOf(seat, partnerOf(room.state, seat))}</h1>
        <h2>${title}</h2>
        ${this.renderWhereabouts()} ${this.renderRequest()}
        ${lesson ? verdictSide(watched, lesson) : programSide(session)}
        <ap-learner-programs .classroomId=${room.id} .learnerId=${seat.id}></ap-learner-programs>
      </div>
      <ap-work-comments .watched=${watched}></ap-work-comments>`;
  }

  private renderWhereabouts(): unknown {
    const { room, seat, workId } = this.watched;
    const { place } = seat;
    if (!isHere(seat)) return html`<p class="muted small">${t(roomText.away)}</p>`;
    if (!place || place.workId === workId) return nothing;
    return html`<p class="muted small">
      ${t(workText.nowAt)}
      <a href=${workAddress(room.id, seat.id, place.workId)}>${describePlace(room.packs, place).title}</a>
    </p>`;
  }

  private renderRequest(): unknown {
    const { room, seat } = this.watched;
    const request = helpQueue(room.state).find(({ seats }) => seats.includes(seat));
    if (!request) return nothing;
    return html`<div class="row small work-request">
      ${icon(Hand)}<b class="grow">${t(roomText.asksForHelp)} · ${duration(room.now - request.since)}</b>
      ${button(t(roomText.helped), () => endHelp(request), { icon: Check })}
    </div>`;
  }

  private renderTools(): unknown {
    const { watched } = this;
    const { session } = watched.copy;
    const { run } = watched.shown;
    const canRun = session.textToRun !== undefined;
    const ran = run ? t(workText.ranAt, { moment: formatMoment(run.at) }) : t(workText.notRun);
    const runOrStop = session.runner.isRunning
      ? button(t(workbenchText.stop), () => session.runner.stop(), { icon: Square })
      : button(t(workbenchText.run), () => session.run(), { icon: Play });
    return html`<div class="toolbar">
      ${run && button(t(workText.lastRun), () => watched.showRun(), { icon: History })}
      ${canRun ? runOrStop : nothing}
      <span class="grow muted small work-facts"
        >${t(workText.readOnly)}${run || canRun ? html`<br />${ran}` : nothing}</span
      >
    </div>`;
  }

  private renderNews(): unknown {
    const { watched } = this;
    const { newer, showsOlderText, hasChangedSinceRun } = watched;
    const line = (words: string, action?: unknown): unknown =>
      html`<div class="row"><span class="grow">${words}</span>${action}</div>`;
    const sinceRun = showsOlderText
      ? line(
          t(workText.codeOfRun),
          button(t(workText.showLatest), () => watched.showLatest()),
        )
      : line(t(workText.codeAfterRun));
    return html`<div class="work-news small" role="status">
      ${hasChangedSinceRun ? notice('warning', sinceRun) : nothing}
      ${
        newer &&
        notice(
          'info',
          line(
            t(workText.newer),
            button(t(workText.showNewer), () => watched.showNewer(), { icon: RefreshCw }),
          ),
        )
      }
    </div>`;
  }

  private followCaret(): void {
    const line = this.watched.copy.session.editor?.caretLine;
    if (line !== undefined) this.comments?.chooseLine(line);
  }
}
