import type { Fields } from '../unknown-values.ts';
import type { PackFiles } from '../pack.ts';
import type { CheckKind } from '../check-kind.ts';
import { textOfPhrase } from './texts.ts';
import { phrase } from '../../platform/i18n/message.ts';

/** A check as its form first shows it. */
export function newCheck(files: PackFiles, { name, first }: CheckKind, fields = first.fields): Fields {
  return { kind: name, title: textOfPhrase(files, phrase(first.title)), ...fields };
}
