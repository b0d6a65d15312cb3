import { property } from 'lit/decorators.js';
import type { Input } from '../../../sandbox/recording.ts';
import { debuggerText } from '../words/debugger.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { keyName } from '../stage/key-pad.ts';
import { t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import type { Debugging } from './debugging.ts';
import { playerText } from '../stage/words/player.ts';

/** One of the debugger's three panels. */
export class DebugElement extends ApElement {
  @property({ attribute: false }) debugging!: Debugging;

  constructor() {
    super();
    watch(this, () => this.debugging);
  }
}

export function inputName(input: Input): string {
  if (input.kind === 'key') return keyName(input.key);
  return input.kind === 'click'
    ? t(playerText.clickAt, { x: input.x, y: input.y })
    : t(debuggerText.answer, { number: input.choice + 1 });
}
