import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Check, History, MessageSquareText, X } from 'lucide';
import { attempt } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, icon, iconButton, notice, withCode } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { formatMoment } from '../../../platform/ui/time.ts';
import { appText } from '../../../platform/ui/words/app.ts';
import { showVersions } from '../../../workbench/ap-versions.ts';
import { workbenchText } from '../../../workbench/words/workbench.ts';
import type { WorkSession } from '../../../workbench/work-session.ts';
import type { Comment } from '../api/model.ts';
import type { ClassroomLink } from './classroom-link.ts';
import { CommentLines } from './comment-lines.ts';
import { commentText, statusText } from './words/learner.ts';

/** Under the editor: the teacher's comments on this work, and word of a text that was set aside. */
@customElement('ap-work-notes')
export class ApWorkNotes extends ApElement {
  @property({ attribute: false }) link!: ClassroomLink;
  @property({ attribute: false }) session!: WorkSession;
  private readonly lines = new CommentLines();

  constructor() {
    super();
    watch(this, () => this.link);
    watch(this, () => this.link.sync);
    watch(this, () => this.session);
  }

  private get comments(): Comment[] {
    return this.link.comments.filter(({ workId }) => workId === this.session.autosave.id).reverse();
  }

  protected override willUpdate(): void {
    const { comments, lines, session } = this;
    lines.update(comments, session.content.source);
    session.markLines(comments.flatMap((comment) => lines.of(comment) ?? []));
  }

  override render(): unknown {
    const { comments } = this;
    const read = comments.filter(({ isRead }) => isRead);
    return html`<div aria-live="polite">
        ${this.renderConflict()}${comments.filter(({ isRead }) => !isRead).map((comment) => this.renderComment(comment))}
      </div>
      ${
        read.length === 0
          ? nothing
          : html`<details>
              <summary>${t(commentText.earlier, { count: read.length })}</summary>
              ${read.map((comment) => this.renderComment(comment))}
            </details>`
      }`;
  }

  private renderConflict(): unknown {
    const { link, session } = this;
    const { id } = session.autosave;
    if (!link.sync.conflicts.includes(id)) return nothing;
    const dismiss = (): Promise<void> => link.sync.dismissConflict(id);
    return notice(
      'warning',
      html`<div class="row">
        <span class="grow">${t(statusText.conflictHere)}</span>
        ${button(t(workbenchText.versions), () => showVersions(session), { icon: History })}
        ${iconButton(X, t(appText.close), dismiss)}
      </div>`,
    );
  }

  private renderComment(comment: Comment): unknown {
    const { id, text, at, isRead } = comment;
    const markRead = (): Promise<void> => attempt(() => this.link.call('readComments', { commentIds: [id] }));
    return html`<div class="notice teacher-comment">
      ${icon(MessageSquareText)}
      <div class="grow">
        <p class="muted small">${t(commentText.from)} · ${formatMoment(at)}${this.renderLine(comment)}</p>
        <p class="comment-text">${withCode(text)}</p>
      </div>
      ${isRead ? nothing : button(t(commentText.gotIt), markRead, { icon: Check })}
    </div>`;
  }

  private renderLine(comment: Comment): unknown {
    if (!comment.line) return nothing;
    const line = this.lines.of(comment);
    if (line === undefined)
      return html` · ${t(commentText.lineGone)} <code>${comment.line.text.trim()}</code>`;
    const show = (): void => {
      this.session.revealEditor();
      this.session.editor?.goTo(line, 1);
    };
    return html` ·
      <button type="button" class="line-link" @click=${show}>${t(commentText.line, { line })}</button>`;
  }
}
