import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { X } from 'lucide';
import { iconButton } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import '../sequence/ap-sequence-diagram.ts';
import type { Message } from '../sequence/outline.ts';
import { sequenceText } from '../sequence/words.ts';
import { DebugElement } from './debug-element.ts';
import './debug-sequence.css';

/** The sequence diagram of the debugger's run, which follows its moment and can move it. */
@customElement('ap-debug-sequence')
export class ApDebugSequence extends DebugElement {
  override render(): unknown {
    const { run, moment } = this.debugging;
    return html`<ap-sequence-diagram
      .run=${run}
      .position=${moment}
      .tools=${iconButton(X, t(sequenceText.close), () => this.close())}
      @pick=${({ detail }: CustomEvent<Message>) => this.goTo(detail)}
    ></ap-sequence-diagram>`;
  }

  private close(): void {
    this.parentElement?.querySelector<HTMLElement>('ap-debug-controls [aria-pressed="true"]')?.focus();
    this.debugging.showSequence(false);
  }

  /** A method of the learner's own opens at its first statement. */
  private goTo({ kind, call, event, steps }: Message): void {
    const hasSteps = call.isOwn && call.end?.steps !== call.start.steps;
    if (event === Infinity) this.debugging.seek(Number.MAX_SAFE_INTEGER);
    else if (kind === 'call' && hasSteps) this.debugging.seek(steps);
    else this.debugging.seekEvent(event);
  }
}
