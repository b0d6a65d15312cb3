import { blankRows } from '../../steps/design/model/painting.ts';
import { phrase } from '../../platform/i18n/message.ts';
import { checkTitleText } from '../../features/studio/words/starters.ts';
import type { PackFiles } from '../pack.ts';
import type { Check } from '../schema.ts';
import { writeRows, type Fields } from './loose.ts';
import { textOfPhrase } from './texts.ts';

export const FIRST_MAP = blankRows(12, 12);

const FIRST_FIELDS: Partial<Record<Check['kind'], Fields>> = {
  play: { screen: writeRows(blankRows()) },
  function: { name: '', cases: [{ call: '' }] },
  uses: { what: 'loop' },
  script: { file: 'check.js', messages: {} },
  path: { random: { goals: 'reachable' } },
  table: { atLeast: 2 },
  roles: { require: [] },
};

/** A check as its form first shows it. */
export function newCheck(files: PackFiles, kind: Check['kind'], fields = FIRST_FIELDS[kind]): Fields {
  return { kind, title: textOfPhrase(files, phrase(checkTitleText[kind])), ...fields };
}
