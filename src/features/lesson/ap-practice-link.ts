import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ArrowRight } from 'lucide';
import type { Step } from '../../packs/pack.ts';
import { practiceAfter, practiceFor } from '../../packs/practice.ts';
import type { Message } from '../../platform/i18n/message.ts';
import { href } from '../../platform/ui/address.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { icon } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { Stored } from '../../platform/ui/stored.ts';
import { local } from '../pack-library/pack-library.ts';
import type { PackProgress } from '../pack-library/pack-progress.ts';
import type { LessonSession } from './lesson-session.ts';
import { progressIn } from './pack-standing.ts';
import './practice.css';
import { wayOnFromPractice } from './way-on.ts';
import { lessonText } from './words/lesson.ts';
import { practiceText } from '../../packs/words/practice.ts';

export function nextLink({ addressOf }: LessonSession, next: Step | undefined): unknown {
  return html`<a class="button large primary" href=${href(...addressOf(next?.id))}>
    ${t(next ? lessonText.nextStep : lessonText.allSteps)}${icon(ArrowRight)}
  </a>`;
}

/** After a failure it offers practice, and after a pass it leads on. On `unsolved` practice it leads back to the step that was too hard. */
@customElement('ap-practice-link')
export class ApPracticeLink extends ApElement {
  @property({ attribute: false }) lesson!: LessonSession;
  @property() outcome: 'failure' | 'pass' | 'unsolved' = 'pass';
  private wasShown = false;
  private readonly progress = new Stored(
    this,
    (store) => store.listProgress(),
    () => this.lesson.store,
  );

  override render(): unknown {
    if (!this.progress.value) return nothing;
    const progress = progressIn(this.lesson.pack, this.progress.value);
    if (this.outcome === 'failure') return this.renderOffer(progress);
    return this.outcome === 'pass' ? this.renderWayOn(progress) : this.renderWayBack(progress);
  }

  /** The link comes after the verdict has been scrolled into view, and so would lie just out of sight. */
  protected override updated(): void {
    const last = this.lastElementChild;
    if (last && !this.wasShown && this.outcome !== 'unsolved') last.scrollIntoView({ block: 'nearest' });
    this.wasShown = !!last;
  }

  private renderOffer(progress: PackProgress): unknown {
    const { pack, step } = this.lesson;
    const easier = practiceFor(pack, step).find(({ id }) => !progress.isPassed(id));
    if (!easier) return nothing;
    return html`<p class="practice-offer">
      ${t(practiceText.offer)} ${this.link(practiceText.practise, easier)}
    </p>`;
  }

  private renderWayBack(progress: PackProgress): unknown {
    const { step, isBack } = wayOnFromPractice(this.lesson.pack, this.lesson.step, progress);
    return step && isBack ? html` · ${this.link(practiceText.back, step)}` : nothing;
  }

  private renderWayOn(progress: PackProgress): unknown {
    const { pack, step } = this.lesson;
    const more = practiceAfter(pack, step).find(({ id }) => !progress.isPassed(id));
    const practise = more ? this.link(practiceText.practise, more, 'button') : nothing;
    if (!step.practice) return practise;
    const way = wayOnFromPractice(pack, step, progress);
    if (way.step && way.isBack) {
      // Further practice may need the very step that is not yet passed.
      const isAhead = pack.steps.indexOf(way.step) > pack.steps.indexOf(step);
      return [this.link(practiceText.back, way.step, 'button large primary'), isAhead ? practise : nothing];
    }
    return [nextLink(this.lesson, way.step), practise];
  }

  private link(words: Message, { id, title }: Step, look?: string): unknown {
    return html`<a class=${look ?? nothing} href=${href(...this.lesson.addressOf(id))}
      >${t(words, { title: local(title).replaceAll('`', '') })}</a
    >`;
  }
}
