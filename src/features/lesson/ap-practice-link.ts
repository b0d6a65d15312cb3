import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Step } from '../../packs/pack.ts';
import { practiceAfter, practiceFor } from '../../packs/practice.ts';
import type { Message } from '../../platform/i18n/message.ts';
import { href } from '../../platform/ui/address.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { t } from '../../platform/ui/settings.ts';
import { Stored } from '../../platform/ui/stored.ts';
import { local } from '../pack-library/pack-library.ts';
import type { PackProgress } from '../pack-library/pack-progress.ts';
import type { LessonSession } from './lesson-session.ts';
import { progressIn } from './pack-standing.ts';
import './practice.css';
import { practiceText } from '../../packs/words/practice.ts';

/** After a failure it offers practice. After a pass it leads to more, or back to the step that was too hard. */
@customElement('ap-practice-link')
export class ApPracticeLink extends ApElement {
  @property({ attribute: false }) lesson!: LessonSession;
  @property() outcome: 'failure' | 'pass' = 'pass';
  private wasShown = false;
  private readonly progress = new Stored(
    this,
    (store) => store.listProgress(),
    () => this.lesson.store,
  );

  override render(): unknown {
    if (!this.progress.value) return nothing;
    const progress = progressIn(this.lesson.pack, this.progress.value);
    return this.outcome === 'failure' ? this.renderOffer(progress) : this.renderWayOn(progress);
  }

  /** The link comes after the verdict has been scrolled into view, and so would lie just out of sight. */
  protected override updated(): void {
    const link = this.querySelector('a');
    if (link && !this.wasShown) link.scrollIntoView({ block: 'nearest' });
    this.wasShown = !!link;
  }

  private renderOffer(progress: PackProgress): unknown {
    const { pack, step } = this.lesson;
    const easier = practiceFor(pack, step).find(({ id }) => !progress.isPassed(id));
    if (!easier) return nothing;
    return html`<p>${t(practiceText.offer)}</p>
      ${this.link(practiceText.practise, easier)}`;
  }

  private renderWayOn(progress: PackProgress): unknown {
    const { pack, step } = this.lesson;
    const begun = pack.steps.find(
      ({ id }) => step.helpsWith?.includes(id) && progress.of(id) && !progress.isPassed(id),
    );
    if (begun) return this.link(practiceText.back, begun);
    const more = practiceAfter(pack, step).find(({ id }) => !progress.isPassed(id));
    return more ? this.link(practiceText.practise, more) : nothing;
  }

  private link(words: Message, { id, title }: Step): unknown {
    return html`<a class="button" href=${href(...this.lesson.addressOf(id))}
      >${t(words, { title: local(title).replaceAll('`', '') })}</a
    >`;
  }
}
