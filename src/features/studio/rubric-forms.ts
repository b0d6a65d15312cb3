import { valueTypeText } from '../../steps/kit/words/forms.ts';
import {
  filledText,
  ownershipText,
  remarkText,
  rubricText as words,
} from '../../steps/class-table/words/studio-rubric.ts';
import { PACK_YAML } from '../../packs/editing/draft-files.ts';
import { asFields, asStrings } from '../../packs/editing/loose.ts';
import { t } from '../../platform/ui/settings.ts';
import {
  choice,
  flag,
  names,
  number,
  optional,
  optionalChoice,
  optionsOf,
  text,
  ticks,
  yesOrNo,
  type Control,
  type Options,
} from '../../steps/kit/forms/controls.ts';
import { Field } from '../../steps/kit/forms/field.ts';
import { form, list, named, rarely, section, together } from '../../steps/kit/forms/lists.ts';

export function tableCheckForm(): Control {
  return form({
    atLeast: number(t(words.classCount), 0),
    maybe: number(t(words.maybeCount), 0),
    filled: ticks(t(words.filled), optionsOf(filledText)),
    faults: ticks(t(words.faults), optionsOf(remarkText), ['unnamed', 'duplicate', 'cycle', 'unknownType']),
  });
}

/** A step's own roles, and under them those that the pack gives to all its steps. */
export function rolesSection(roles: Field): unknown {
  const role = (id: string): Control =>
    form({ names: names(t(words.roleNames, { id })), question: text(t(words.roleQuestion)) });
  const all = named(t(words.addRole), (name) => ({ names: [name], question: '' }), role);
  const shared = new Field(roles.draft, PACK_YAML, ['roles']);
  return section(t(words.roles), t(words.rolesHelp), [all(roles), rarely(all, t(words.packRoles))(shared)]);
}

function roleOptions({ draft, file }: Field): Options {
  const rolesIn = (path: string): object => asFields(new Field(draft, path, ['roles']).value);
  const roles: Record<string, unknown> = { ...rolesIn(PACK_YAML), ...rolesIn(file) };
  return Object.entries(roles).map(([id, role]) => [id, asStrings(asFields(role).names)[0] ?? id]);
}

function conditionFields(roles: Options): Record<string, Control> {
  const { number, text, boolean } = valueTypeText;
  const types = [...optionsOf({ number, text, boolean }), ...roles];
  const called = names(t(words.called));
  return {
    descendsFrom: optionalChoice(t(words.descendsFrom), roles),
    ownership: optionalChoice(t(words.ownership), optionsOf(ownershipText)),
    abstract: yesOrNo(t(words.abstract)),
    sure: yesOrNo(t(words.sure)),
    attribute: optional(
      t(words.attribute),
      {},
      form({ names: called, type: optionalChoice(t(words.type), types) }),
    ),
    method: optional(
      t(words.method),
      {},
      form({
        names: called,
        takes: optionalChoice(t(words.takes), types),
        returns: optionalChoice(t(words.returns), types),
      }),
    ),
    holds: optional(
      t(words.holds),
      { role: roles[0]?.[0] },
      form({
        role: choice(t(words.held), roles),
        many: yesOrNo(t(words.many)),
        ordered: flag(t(words.ordered)),
      }),
    ),
  };
}

export function rolesCheckForm(check: Field): unknown {
  const roles = roleOptions(check);
  const condition = form({
    role: choice(t(words.about), [[undefined, t(words.sameClass)], ...roles]),
    ...conditionFields(roles),
  });
  const conditions = (name: typeof words.anyOf | typeof words.noneOf, add: string): Control =>
    list(
      { nameOf: (number) => t(name, { number }), add, first: {} },
      (label) => (field) => section(label, undefined, condition(field)),
    );
  const requirement = together(
    form({
      role: choice(t(words.about), roles),
      question: text(t(words.question), { isOptional: true, rows: 2 }),
    }),
    rarely(
      form({
        ...conditionFields(roles),
        optional: flag(t(words.optional)),
        anyOf: conditions(words.anyOf, t(words.addAnyOf)),
        noneOf: conditions(words.noneOf, t(words.addNoneOf)),
      }),
      t(words.conditions),
    ),
  );
  const options = {
    nameOf: (number: number) => t(words.requirement, { number }),
    add: t(words.addRequirement),
    first: { role: roles[0]?.[0] },
  };
  return list(options, () => requirement)(check.at('require'));
}
