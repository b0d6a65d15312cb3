import { KeyScriptError, parseKeyScript } from '../../../../sandbox/key-script.ts';
import type { PaintedScreen } from '../model/design.ts';
import { designFaultText } from '../words/design-faults.ts';
import { designText } from '../words/design.ts';
import { phrase, type Phrase } from '../../../platform/i18n/message.ts';
import { t } from '../../../platform/ui/settings.ts';

export function screenName({ name }: PaintedScreen, index: number): string {
  return name.trim() || t(designText.screen, { number: index + 1 });
}

/** What is wrong with the keys that lead to a screen, if anything is. */
export function keysFault(keys: string): Phrase | undefined {
  try {
    parseKeyScript(keys);
    return undefined;
  } catch (error) {
    if (error instanceof KeyScriptError) return phrase(designFaultText.badKeys, { part: error.part });
    throw error;
  }
}
