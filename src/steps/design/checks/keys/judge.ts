import { isNamedKey } from '../../../../../sandbox/keys.ts';
import type { Design } from '../../model/design.ts';
import { filledRows, isBlank, plannedKey, plannedKeys } from '../../model/rows.ts';
import { designCheckText as text } from '../../words/design-checks.ts';
import { phrase, type Phrase } from '../../../../platform/i18n/message.ts';
import { keyText } from '../../../../workbench/stage/words/player.ts';
import type { Failure } from '../../../../packs/verdict.ts';
import type { KeysCheck } from './check.ts';
import type { Content } from '../../../../platform/storage/work.ts';
import { designField } from '../../design-field.ts';

export function judge(check: KeysCheck, answer: Content): Failure | undefined {
  const design = designField.read(answer);
  const what = keysFault(check, design);
  return what && { what };
}

function keyLabel(key: string): Phrase | string {
  return isNamedKey(key) ? phrase(keyText[key]) : key.toUpperCase();
}

function keysFault({ keys, atLeast }: KeysCheck, design: Design): Phrase | undefined {
  const listed = plannedKeys(design);
  const explained = plannedKeys({ keys: design.keys.filter(({ does }) => !isBlank(does)) });
  const wanted = explained.length < atLeast ? [...keys, ...listed] : keys;
  const lacking = wanted.find((key) => !explained.includes(key));
  if (lacking)
    return phrase(listed.includes(lacking) ? text.keyUnexplained : text.keyMissing, {
      key: keyLabel(lacking),
    });
  if (explained.length >= atLeast) return undefined;
  const keyless = filledRows(design.keys).find(({ row }) => !plannedKey(row.key));
  return keyless
    ? phrase(text.keyUnchosen, { number: keyless.number })
    : phrase(text.moreKeys, { count: atLeast - explained.length });
}
