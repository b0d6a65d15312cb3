import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Source } from '../../language/source.ts';
import type { Check } from '../../packs/check-kind.ts';
import { sourceOf, type Exercise } from '../../packs/exercise.ts';
import { textIn } from '../../packs/pack.ts';
import { Newest } from '../../platform/newest.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { withCode } from '../../platform/ui/parts.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { noAnswer } from '../../platform/workers/job-runner.ts';
import { sandboxRunner } from '../../runs/browser/sandbox-runner.ts';
import type { FunctionCheck } from '../checks/function/check.ts';
import { inputsOf } from '../code/case-inputs.ts';
import type { CaseInput, Outcome } from '../code/outcome.ts';
import { demandsView, hasDemands } from './demands-view.ts';
import { demandText } from './words.ts';

const jobs = sandboxRunner<{ outcome: (job: { source: Source; input: CaseInput }) => Promise<Outcome> }>();

function needsSolution(check: Check): boolean {
  if (check.kind !== 'function') return check.kind === 'same';
  return (check as FunctionCheck).cases.some(({ returns, screen }) => returns === undefined && !screen);
}

/** What each visible check of a step demands, with the solution's results where a check takes those. */
@customElement('ap-check-demands')
export class ApCheckDemands extends ApElement {
  @property({ attribute: false }) exercise!: Exercise;
  @property({ attribute: false }) isForTest = false;
  @state() private isOpen = false;
  @state() private outcomes = new Map<Check, readonly (Outcome | undefined)[]>();
  private readonly runs = new Newest();

  private get visible(): Check[] {
    return this.exercise.checks.filter((check) => !check.hidden && hasDemands(check));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.runs.cancel();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.isOpen && (changed.has('exercise') || changed.has('isOpen')))
      this.runSolution(this.runs.begin()).catch(noAnswer);
  }

  override render(): unknown {
    const { visible, exercise } = this;
    if (visible.length === 0) return nothing;
    const language = locale.value;
    const one = (check: Check): unknown =>
      html`<li>
        <b class="small">${withCode(textIn(check.title, language))}</b>
        ${demandsView(check, { language, outcomes: this.outcomes.get(check) })}
      </li>`;
    // The picture of the goal shows no console, and only one case.
    const startsOpen = this.isForTest || exercise.checks.some((check) => check.hidden || 'console' in check);
    const toggle = ({ target }: Event): void => {
      this.isOpen = (target as HTMLDetailsElement).open;
    };
    return html`<details ?open=${startsOpen} @toggle=${toggle}>
      <summary class="small">${t(demandText.title)}</summary>
      ${
        this.isOpen
          ? html`<ul class="plain-list">
              ${visible.map(one)}
            </ul>`
          : nothing
      }
    </details>`;
  }

  private async runSolution(signal: AbortSignal): Promise<void> {
    const source = sourceOf(this.exercise, this.exercise.solution);
    if (!source.text) return;
    for (const check of this.visible.filter((each) => needsSolution(each) && !this.outcomes.has(each))) {
      const outcomes: (Outcome | undefined)[] = [];
      for (const input of inputsOf(check)) {
        const outcome = await jobs.run('outcome', { source, input }, { signal });
        outcomes.push(outcome.error ? undefined : outcome);
      }
      this.outcomes = new Map(this.outcomes).set(check, outcomes);
    }
  }
}
