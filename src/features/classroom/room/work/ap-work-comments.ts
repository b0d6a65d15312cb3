import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { CheckCheck, Clock, SendHorizontal, Trash2 } from 'lucide';
import { workText } from '../words/work.ts';
import { randomId } from '../../../../platform/storage/work.ts';
import { toast } from '../../../../platform/ui/ap-toasts.ts';
import { attempt } from '../../../../platform/ui/dialog.ts';
import { ApElement } from '../../../../platform/ui/element.ts';
import { icon, iconButton, valueOf } from '../../../../platform/ui/parts.ts';
import { locale, t } from '../../../../platform/ui/settings.ts';
import { watch } from '../../../../platform/ui/signal.ts';
import { formatMoment } from '../../../../platform/ui/time.ts';
import { appText } from '../../../../platform/ui/words/app.ts';
import { CLASSROOM_LIMITS } from '../../api/limits.ts';
import type { Comment } from '../../api/model.ts';
import { callAsTeacher } from '../../teacher/sign-in.ts';
import { partnerOf } from '../model/room-state.ts';
import type { WatchedWork } from './watched-work.ts';
import { hasEditor } from './work-copy.ts';

const LINES_LISTED = 1000;
const LINE_SHOWN = 40;

type Draft = Pick<Comment, 'id' | 'line' | 'text'>;

/** The teacher's comments on one work, and the form for another. */
@customElement('ap-work-comments')
export class ApWorkComments extends ApElement {
  @property({ attribute: false }) watched!: WatchedWork;
  /** The server takes one id once, so sending a draft again adds nothing. Any change gives it a new one. */
  @state() private draft: Draft = { id: randomId(), text: '' };
  @state() private isSending = false;

  constructor() {
    super();
    watch(this, () => this.watched);
    watch(this, () => this.watched.copy.session);
  }

  private get lines(): string[] {
    const { copy } = this.watched;
    return hasEditor(copy) ? copy.session.content.source.split('\n') : [];
  }

  /** A pair has one screen, and each of the two must find the comment next week. */
  private get learnerIds(): string[] {
    const { room, seat } = this.watched;
    const partner = partnerOf(room.state, seat);
    return partner ? [seat.id, partner.id] : [seat.id];
  }

  /** A number that names no line with something on it means the whole work. */
  chooseLine(number: number): void {
    const text = this.lines[number - 1];
    if (number !== this.draft.line?.number || text !== this.draft.line?.text)
      this.change({ line: text?.trim() ? { number, text } : undefined });
  }

  protected override willUpdate(): void {
    const { line } = this.draft;
    const { lines } = this;
    // Another version of the code has been shown, in which the line may have moved.
    if (line && lines[line.number - 1] !== line.text) this.chooseLine(lines.indexOf(line.text) + 1);
  }

  override render(): unknown {
    const { comments } = this.watched;
    const { text } = this.draft;
    return html`<section aria-label=${t(workText.comments)}>
      ${
        comments.length > 0
          ? html`<ul class="plain-list small">
              ${[...comments].reverse().map((comment) => this.renderComment(comment))}
            </ul>`
          : nothing
      }
      <form @submit=${this.send}>
        <textarea
          class="field"
          rows="2"
          maxlength=${CLASSROOM_LIMITS.commentLength}
          aria-label=${t(workText.comment)}
          placeholder=${t(workText.comment)}
          .value=${live(text)}
          ?readonly=${this.isSending}
          @input=${(event: Event) => this.change({ text: valueOf(event) })}
          @keydown=${this.onKey}
        ></textarea>
        ${this.renderLineChoice()}
        <button class="button primary" ?disabled=${!text.trim()}>
          ${icon(SendHorizontal)}${t(workText.send)}
        </button>
      </form>
    </section>`;
  }

  protected override updated(): void {
    const choice = this.querySelector('select');
    if (choice) choice.value = String(this.draft.line?.number ?? 0);
  }

  private renderLineChoice(): unknown {
    const { copy } = this.watched;
    if (!hasEditor(copy)) return html`<span></span>`;
    const option = (text: string, index: number): unknown =>
      text.trim()
        ? html`<option value=${index + 1}>
            ${t(workText.line, { number: index + 1 })} · ${text.trim().slice(0, LINE_SHOWN)}
          </option>`
        : nothing;
    return html`<select
      class="field small"
      aria-label=${t(workText.about)}
      @change=${(event: Event) => this.chooseLine(Number(valueOf(event)))}
    >
      <option value="0">${t(copy.lesson ? workText.wholeStep : workText.wholeProgram)}</option>
      ${guard([copy.session.content.source, locale.value], () => this.lines.slice(0, LINES_LISTED).map(option))}
    </select>`;
  }

  private renderComment(comment: Comment): unknown {
    const { line, text, at, isRead } = comment;
    // The second click of a double click would fall on the comment that has moved up.
    const remove = ({ detail }: MouseEvent): unknown => detail <= 1 && this.removeComment(comment);
    return html`<li>
      <div class="grow">
        <p>
          ${line && html`<b title=${line.text}>${t(workText.line, { number: line.number })}</b> · `}<span
            class="sent-comment"
            >${text}</span
          >
        </p>
        <p class=${isRead ? 'comment-read' : 'muted'}>
          ${icon(isRead ? CheckCheck : Clock)} ${t(isRead ? workText.read : workText.unread)} ·
          ${formatMoment(at)}
        </p>
      </div>
      ${iconButton(Trash2, t(workText.remove), remove)}
    </li>`;
  }

  private change(part: Partial<Draft>): void {
    this.draft = { ...this.draft, ...part, id: randomId() };
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) void this.send(event);
  }

  private async send(event: Event): Promise<void> {
    event.preventDefault();
    if (this.isSending || !this.draft.text.trim()) return;
    this.isSending = true;
    await attempt(async () => {
      await this.post(this.draft);
      this.change({ text: '', line: undefined });
    });
    this.isSending = false;
  }

  private async post({ id, line, text }: Draft): Promise<void> {
    const { workId } = this.watched;
    for (const learnerId of this.learnerIds)
      await callAsTeacher('comment', { learnerId, workId, id, line, text });
    await this.watched.refresh();
  }

  private removeComment(comment: Comment): Promise<void> {
    return attempt(async () => {
      for (const learnerId of this.learnerIds)
        await callAsTeacher('removeComment', { learnerId, commentId: comment.id });
      await this.watched.refresh();
      toast(t(workText.removed), { label: t(appText.undo), act: () => attempt(() => this.post(comment)) });
    });
  }
}
