import {
  choice,
  flag,
  names,
  optional,
  optionalChoice,
  optionsOf,
  text,
  yesOrNo,
  type Options,
  type Control,
} from '../../../kit/forms/controls.ts';
import { rolesFormText as words } from './form-words.ts';

import { ownershipText, rubricText } from '../../words/studio-rubric.ts';
import { valueTypeText } from '../../../kit/words/forms.ts';
import { Field } from '../../../kit/forms/field.ts';
import { asFields, asStrings } from '../../../../packs/unknown-values.ts';
import { FORMAT_WITH_SIGNATURES } from '../../../../packs/limits.ts';
import { PACK_YAML } from '../../../../packs/editing/draft-files.ts';
import { t } from '../../../../platform/ui/settings.ts';
import { form, list, section, together, rarely } from '../../../kit/forms/lists.ts';
import type { CheckForm } from '../../../kit/step-form.ts';

function roleOptions({ draft, file }: Field): Options {
  const rolesIn = (path: string): object => asFields(new Field(draft, path, ['roles']).value);
  const roles: Record<string, unknown> = { ...rolesIn(PACK_YAML), ...rolesIn(file) };
  return Object.entries(roles).map(([id, role]) => ({
    value: id,
    label: asStrings(asFields(role).names)[0] ?? id,
  }));
}

function conditionFields(roles: Options): Record<string, Control> {
  const { number, text, boolean } = valueTypeText;
  const types = [...optionsOf({ number, text, boolean }), ...roles];
  const called = names(t(rubricText.called));
  const signature = {
    takes: optionalChoice(t(rubricText.takes), types),
    returns: optionalChoice(t(rubricText.returns), types),
  };
  const signatures = list(
    { nameOf: (number) => t(rubricText.signature, { number }), add: t(rubricText.addSignature), first: {} },
    (label) => (field) => section(label, t(rubricText.signatureHelp), form(signature)(field)),
  );
  return {
    descendsFrom: optionalChoice(t(rubricText.descendsFrom), roles),
    ownership: optionalChoice(t(rubricText.ownership), optionsOf(ownershipText)),
    abstract: yesOrNo(t(rubricText.abstract)),
    sure: yesOrNo(t(rubricText.sure)),
    attribute: optional(
      t(rubricText.attribute),
      {},
      form({ names: called, type: optionalChoice(t(rubricText.type), types) }),
    ),
    method: optional(
      t(rubricText.method),
      {},
      form({
        names: called,
        ...signature,
        signatures: (field) => signatures(field.inFormat(FORMAT_WITH_SIGNATURES)),
      }),
    ),
    holds: optional(
      t(rubricText.holds),
      { role: roles[0]?.value },
      form({
        role: choice(t(rubricText.held), roles),
        many: yesOrNo(t(rubricText.many)),
        ordered: flag(t(rubricText.ordered)),
      }),
    ),
  };
}

function rolesCheckForm(check: Field): unknown {
  const roles = roleOptions(check);
  const condition = form({
    role: choice(t(rubricText.about), [{ value: undefined, label: t(rubricText.sameClass) }, ...roles]),
    ...conditionFields(roles),
  });
  const conditions = (name: typeof rubricText.anyOf | typeof rubricText.noneOf, add: string): Control =>
    list(
      { nameOf: (number) => t(name, { number }), add, first: {} },
      (label) => (field) => section(label, undefined, condition(field)),
    );
  const requirement = together(
    form({
      role: choice(t(rubricText.about), roles),
      question: text(t(rubricText.question), { isOptional: true, rows: 2 }),
    }),
    rarely(
      form({
        ...conditionFields(roles),
        optional: flag(t(rubricText.optional)),
        anyOf: conditions(rubricText.anyOf, t(rubricText.addAnyOf)),
        noneOf: conditions(rubricText.noneOf, t(rubricText.addNoneOf)),
      }),
      t(rubricText.conditions),
    ),
  );
  const options = {
    nameOf: (number: number) => t(rubricText.requirement, { number }),
    add: t(rubricText.addRequirement),
    first: { role: roles[0]?.value },
  };
  return list(options, () => requirement)(check.at('require'));
}

export const checkForm: CheckForm = {
  name: words.name,
  help: words.help,
  control: () => rolesCheckForm,
};
