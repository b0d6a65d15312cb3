import {
  keys,
  number,
  numbers,
  optional,
  screen,
  text,
  tick,
  type Control,
} from '../../kit/forms/controls.ts';
import { playFormText as words } from './form-words.ts';
import { list, together, form, rarely } from '../../kit/forms/lists.ts';
import { t } from '../../../platform/ui/settings.ts';
import { checkFormText } from '../../kit/words/check-forms.ts';
import { startForm } from '../../kit/forms/check-controls.ts';
import { typedLines } from '../../kit/forms/typed-lines.ts';
import type { CheckForm } from '../../kit/step-form.ts';
import type { Field } from '../../kit/forms/field.ts';
import { FORMAT_WITH_LITERAL, FORMAT_WITH_SOUNDS } from '../../../packs/limits.ts';
import { asFields, asRows, isTrue } from '../../../packs/unknown-values.ts';

function expectsWords(check: Field): boolean {
  return check.at('caption').value !== undefined || check.at('console').value !== undefined;
}

/** A check's first words are literal, until the teacher asks for wildcards. */
function wordsPart(name: string, label: string, first: unknown, control: Control): Control {
  return (check) => {
    const start = (): void =>
      check.inFormat(FORMAT_WITH_LITERAL).set({ ...asFields(check.value), [name]: first, literal: true });
    return optional(label, first, control, expectsWords(check) ? undefined : start)(check.at(name));
  };
}

function wildcards(check: Field): unknown {
  if (!expectsWords(check)) return undefined;
  const literal = check.at('literal').inFormat(FORMAT_WITH_LITERAL);
  return tick(t(words.wildcards), !isTrue(literal.value), (isOn) => literal.set(isOn ? undefined : true));
}

function soundsPart(check: Field): unknown {
  const silent: Control = (field) =>
    tick(t(words.silent), isTrue(field.value), (isOn) => field.set(isOn || undefined));
  const stretches = list(
    { nameOf: (number) => t(words.stretch, { number }), add: t(words.addStretch), first: { from: 0 } },
    () =>
      form({
        from: number(t(words.from), 0),
        to: number(t(words.to)),
        fromPart: number(t(words.fromPart)),
        silent,
      }),
  );
  return optional(t(words.sounds), [{ from: 0 }], stretches)(check.at('sounds').inFormat(FORMAT_WITH_SOUNDS));
}

function playForm(): Control {
  const lines = list(
    { nameOf: (number) => t(words.line, { number }), add: t(words.addLine), first: '' },
    (name) => text(name),
  );
  return together(
    form({ keys: keys(t(checkFormText.keys)) }),
    typedLines,
    form({ screen: screen(t(words.screen)) }),
    wordsPart('caption', t(words.caption), '', text(t(words.captionText), { help: t(words.wordsHelp) })),
    wordsPart('console', t(words.console), [''], lines),
    wildcards,
    soundsPart,
    rarely(form({ answers: numbers(t(words.answers)), ...startForm() })),
  );
}

export const checkForm: CheckForm = {
  name: words.name,
  help: words.help,
  control: playForm,
  picture: (check) => asRows(check.at('screen').value),
};
