import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { ApElement } from '../../../platform/ui/element.ts';
import { t } from '../../../platform/ui/settings.ts';
import type { Named } from '../api/model.ts';
import { byName } from './open-classroom.ts';
import './teacher.css';
import { pickerText } from './words/picker.ts';

/** "The whole class, or some learners". It shows `value`, and its owner keeps that. */
@customElement('ap-learner-picker')
export class ApLearnerPicker extends ApElement {
  @property({ attribute: false }) learners: readonly Named[] = [];
  /** Nothing stands for the whole class, with whoever joins it later. */
  @property({ attribute: false }) value?: readonly string[];
  @property({ attribute: false }) onChange!: (learnerIds?: readonly string[]) => void;
  /** So that a look at "the whole class" does not lose the ticks. */
  private lastTicked: readonly string[] = [];

  override render(): unknown {
    const { value } = this;
    if (value) this.lastTicked = value;
    const choice = (label: string, isOn: boolean, next?: readonly string[]): unknown =>
      html`<label class="tick"
        ><input
          type="radio"
          name="for-whom"
          .checked=${isOn}
          @change=${() => this.onChange(next)}
        />${label}</label
      >`;
    return html`<fieldset class="stack choice-group">
      <legend>${t(pickerText.forWhom)}</legend>
      <div class="row">
        ${choice(t(pickerText.wholeClass), !value)} ${choice(t(pickerText.some), !!value, this.lastTicked)}
      </div>
      ${value ? this.renderNames(value) : nothing}
    </fieldset>`;
  }

  private renderNames(ticked: readonly string[]): unknown {
    if (this.learners.length === 0) return html`<p class="muted">${t(pickerText.nobodyYet)}</p>`;
    const toggle = (id: string): void =>
      this.onChange(ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id]);
    const item = ({ id, name }: Named): unknown =>
      html`<li>
        <label class="tick"
          ><input type="checkbox" .checked=${ticked.includes(id)} @change=${() => toggle(id)} />${name}</label
        >
      </li>`;
    return html`<ul class="plain-list tick-list">
      ${repeat(byName(this.learners), ({ id }) => id, item)}
    </ul>`;
  }
}
