import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { BadgeCheck, Hourglass } from 'lucide';
import { ApElement } from '../../../platform/ui/element.ts';
import { icon, notice } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import type { LessonSession } from '../../lesson/lesson-session.ts';
import type { ServerVerdicts } from './server-verdicts.ts';
import { serverVerdictText as text } from './words/learner.ts';

/** Under a lesson's verdict: what the class's server makes of the same answer. */
@customElement('ap-server-verdict')
export class ApServerVerdict extends ApElement {
  @property({ attribute: false }) verdicts!: ServerVerdicts;
  @property({ attribute: false }) lesson!: LessonSession;

  constructor() {
    super();
    watch(this, () => this.verdicts);
    watch(this, () => this.lesson);
  }

  override render(): unknown {
    const verdict = this.verdicts.of(this.lesson);
    if (!verdict) return nothing;
    if (verdict === 'by-teacher')
      return html`<p class="muted small">${icon(BadgeCheck)} ${t(text.withTeacher)}</p>`;
    if (!this.lesson.verdict?.passed)
      return verdict === 'passed' ? notice('info', t(text.passedThere)) : nothing;
    if (verdict === 'passed')
      return html`<p class="muted small">${icon(BadgeCheck)} ${t(text.confirmed)}</p>`;
    if (verdict === 'awaited') return html`<p class="muted small">${icon(Hourglass)} ${t(text.awaited)}</p>`;
    if (verdict === 'unknown-step') return notice('info', t(text.unknownStep));
    return notice('warning', t(verdict === 'unchecked' ? text.uncheckedThere : text.failedThere));
  }

  protected override updated(): void {
    this.querySelector('.notice')?.scrollIntoView({ block: 'nearest' });
  }
}
