import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { FileUp, LoaderCircle, NotebookPen, Plus } from 'lucide';
import type { PackFiles } from '../../../packs/pack.ts';
import { href, setTitle } from '../../../platform/ui/address.ts';
import { attempt } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, icon } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { Stored } from '../../../platform/ui/stored.ts';
import { formatMoment } from '../../../platform/ui/time.ts';
import { filesOfListedDraft, listDrafts, type ListedDraft } from '../../studio/listed-drafts.ts';
import { examState, type Exam } from '../api/exams.ts';
import type { LiveRoom } from '../room/live-room.ts';
import { tabAddress } from '../teacher/class-tabs.ts';
import { classroomFrame } from '../teacher/classroom-frame.ts';
import { givenPacksText } from '../teacher/words/packs.ts';
import { limitsView } from './limits-view.ts';
import { makeExam, pickPackFile } from './make-exam.ts';
import { examTabText } from './words/tab.ts';
import { examListText, examStateText } from './words/teacher.ts';

/** A class's tests, and what a new one can be made from. */
@customElement('ap-exam-list-page')
export class ApExamListPage extends ApElement {
  @property({ attribute: false }) room!: LiveRoom;
  @property({ attribute: false }) exams: readonly Exam[] = [];
  @state() private isMaking = false;
  private readonly drafts = new Stored(this, listDrafts);

  constructor() {
    super();
    watch(this, () => this.room);
  }

  override render(): unknown {
    const { exams, isMaking } = this;
    const { classroom } = this.room.state;
    const drafts = this.drafts.value ?? [];
    setTitle(`${t(examTabText.tests)} · ${classroom.name}`);
    return html`${classroomFrame(classroom, 'tests')}
      <div class="page classroom-page">
        <div class="teacher-columns">
          <section class="stack">
            <h2>${t(examTabText.tests)}</h2>
            ${
              exams.length === 0
                ? html`<p class="muted">${t(examListText.none)}</p>`
                : html`<ul class="plain-list card teacher-list">
                    ${exams.map((exam) => this.renderExam(exam))}
                  </ul>`
            }
            ${limitsView()}
          </section>
          <section class="stack">
            <h2>${t(examListText.newTest)}</h2>
            <p class="muted">${t(examListText.ownCopy)}</p>
            ${
              drafts.length === 0
                ? nothing
                : html`<ul class="plain-list card teacher-list" aria-label=${t(givenPacksText.own)}>
                    ${drafts.map((draft) => this.renderDraft(draft))}
                  </ul>`
            }
            <div class="row">
              ${button(t(examListText.fromFile), () => this.make(pickPackFile), { icon: FileUp, disabled: isMaking })}
              <a class="button quiet" href=${href('teachers')}
                >${icon(NotebookPen)}${t(givenPacksText.write)}</a
              >
            </div>
            <p role="status">
              ${isMaking ? html`${icon(LoaderCircle, 'spin')} ${t(examListText.making)}` : nothing}
            </p>
          </section>
        </div>
      </div>`;
  }

  private renderExam(exam: Exam): unknown {
    const state = t(examStateText[examState(exam, this.room.now)]);
    const about = exam.openedAt === undefined ? state : `${state} · ${formatMoment(exam.openedAt)}`;
    return html`<li>
      <span class="grow"
        ><a href=${tabAddress(this.room.id, 'tests', exam.id)}><b>${exam.title}</b></a
        ><span class="muted small">${about}</span></span
      >
    </li>`;
  }

  private renderDraft(draft: ListedDraft): unknown {
    return html`<li>
      <b class="grow">${draft.title}</b>
      <button
        type="button"
        class="button"
        ?disabled=${this.isMaking}
        @click=${() => this.make(() => filesOfListedDraft(draft))}
      >
        ${icon(Plus)}${t(examListText.make)}<span class="for-readers">: ${draft.title}</span>
      </button>
    </li>`;
  }

  private make(read: () => Promise<PackFiles | undefined>): Promise<void> {
    return attempt(async () => {
      const files = await read();
      if (!files || this.isMaking) return;
      this.isMaking = true;
      await makeExam(this.room.id, files).finally(() => {
        this.isMaking = false;
      });
    });
  }
}
