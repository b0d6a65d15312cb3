import type { Design } from '../../model/design.ts';
import { filledRows, isBlank, plannedKey, plannedKeys } from '../../model/rows.ts';
import { designCheckText as text } from '../../words/design-checks.ts';
import { phrase } from '../../../../platform/i18n/message.ts';
import { keyLabel } from '../key-label.ts';
import type { Failure } from '../../../../packs/verdict.ts';
import type { KeysCheck } from './check.ts';
import type { Content } from '../../../../platform/storage/work.ts';
import { designField } from '../../design-field.ts';

export { asWritten as examples } from '../../../../packs/for-test/examples.ts';

export function judge(check: KeysCheck, answer: Content): Failure | undefined {
  return keysFault(check, designField.read(answer));
}

function keysFault({ keys, atLeast }: KeysCheck, design: Design): Failure | undefined {
  const listed = plannedKeys(design);
  const explained = plannedKeys({ keys: design.keys.filter(({ does }) => !isBlank(does)) });
  const wanted = explained.length < atLeast ? [...keys, ...listed] : keys;
  const lacking = wanted.find((key) => !explained.includes(key));
  if (lacking) {
    const key = keyLabel(lacking);
    return listed.includes(lacking)
      ? { code: 'key-unexplained', place: lacking, what: phrase(text.keyUnexplained, { key }) }
      : { code: 'key-missing', place: lacking, what: phrase(text.keyMissing, { key }) };
  }
  if (explained.length >= atLeast) return undefined;
  const keyless = filledRows(design.keys).find(({ row }) => !plannedKey(row.key));
  return keyless
    ? { code: 'key-unchosen', what: phrase(text.keyUnchosen, { number: keyless.number }) }
    : { code: 'more-keys', what: phrase(text.moreKeys, { count: atLeast - explained.length }) };
}
