import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CircleAlert, GraduationCap, Users } from 'lucide';
import { setTitle } from '../../../platform/ui/address.ts';
import { explainError } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { NewestAnswer } from '../../../platform/ui/newest-answer.ts';
import { button, emptyState, loading, withCode } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { formatMoment } from '../../../platform/ui/time.ts';
import { local } from '../../pack-library/pack-library.ts';
import { callServer } from '../api/call-server.ts';
import type { ReleasedSheet } from '../api/grades.ts';
import type { ClassroomLink } from '../learner/classroom-link.ts';
import { sheetView } from './sheet-view.ts';
import { gradeText } from './words/grades.ts';
import { myGradesText } from './words/learner.ts';

/** What the teacher has released to one learner. None of it is stored in the browser, which others may use next. */
@customElement('ap-my-grades-page')
export class ApMyGradesPage extends ApElement {
  @property({ attribute: false }) link!: ClassroomLink;
  /** The test or assignment whose sheet stands at the top. */
  @property({ attribute: false }) firstId?: string;
  private tries = 0;
  private readonly fetched = new NewestAnswer(
    this,
    () => JSON.stringify([this.tries, this.link.view?.releasedGrades]),
    () =>
      this.fetch().then(
        (sheets) => ({ sheets, error: undefined }),
        (error: unknown) => ({ sheets: undefined, error }),
      ),
  );

  constructor() {
    super();
    watch(this, () => this.link);
  }

  private get isPair(): boolean {
    return this.link.members.length > 1;
  }

  override render(): unknown {
    setTitle(t(myGradesText.title));
    return html`<div class="page my-grades">
      <h1>${t(myGradesText.title)}</h1>
      ${this.renderSheets()}
    </div>`;
  }

  private async fetch(): Promise<ReleasedSheet[]> {
    return this.isPair ? [] : callServer('myGrades', {}, { token: this.link.members[0]?.token });
  }

  private renderSheets(): unknown {
    if (this.isPair) return emptyState(Users, t(myGradesText.notInPairs));
    if (!this.fetched.value) return loading();
    const { sheets, error } = this.fetched.value;
    const retry = (): void => {
      this.tries++;
      this.requestUpdate();
    };
    if (!sheets)
      return html`<div role="alert">
        ${emptyState(CircleAlert, explainError(error), button(t(gradeText.tryAgain), retry, { look: 'primary' }))}
      </div>`;
    if (sheets.length === 0) return emptyState(GraduationCap, t(myGradesText.none));
    const rank = ({ gradableId }: ReleasedSheet): number => (gradableId === this.firstId ? 0 : 1);
    return [...sheets]
      .sort((one, other) => rank(one) - rank(other))
      .map(({ sheet, releasedAt }) =>
        sheetView(sheet, withCode(local(sheet.title)), formatMoment(releasedAt)),
      );
  }
}
