import { FORMAT_WITH_LINES } from '../../../packs/limits.ts';
import { asString } from '../../../packs/unknown-values.ts';
import { t } from '../../../platform/ui/settings.ts';
import { checkFormText as words } from '../words/check-forms.ts';
import { optional } from './controls.ts';
import type { Field } from './field.ts';
import { list } from './lists.ts';
import { textBox } from './text-box.ts';

/** A check's `lines`: what it types for `Citeste`. */
export function typedLines(check: Field): unknown {
  const lines = list(
    { nameOf: (number) => t(words.typedLine, { number }), add: t(words.addTypedLine), first: '' },
    (name) => (field) => textBox(name, asString(field.value), (typed) => field.type(typed), { isCode: true }),
  );
  return optional(t(words.typedLines), [''], lines)(check.at('lines').inFormat(FORMAT_WITH_LINES));
}
