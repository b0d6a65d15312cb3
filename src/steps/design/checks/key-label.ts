import { isNamedKey } from '../../../../sandbox/keys.ts';
import { phrase, type Phrase } from '../../../platform/i18n/message.ts';
import { keyText } from '../../../workbench/stage/words/player.ts';

export function keyLabel(key: string): Phrase | string {
  return isNamedKey(key) ? phrase(keyText[key]) : key.toUpperCase();
}
