import { property } from 'lit/decorators.js';
import type { Input } from '../../../sandbox/recording.ts';
import { debuggerText } from '../words/debugger.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { gestureName } from '../stage/gesture-name.ts';
import { t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import type { Debugging } from './debugging.ts';

/** One of the debugger's panels. */
export class DebugElement extends ApElement {
  @property({ attribute: false }) debugging!: Debugging;

  constructor() {
    super();
    watch(this, () => this.debugging);
  }
}

export function inputName(input: Input): string {
  if (input.kind === 'answer') return t(debuggerText.answer, { number: input.choice + 1 });
  return input.kind === 'line' ? JSON.stringify(input.text) : gestureName(input);
}
