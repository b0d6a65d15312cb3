import { rolesCheckText as text } from './words.ts';
import { defineFields } from '../../../../packs/fields.ts';
import { FORMAT_WITH_SIGNATURES } from '../../../../packs/limits.ts';
import { roleTypes } from '../../schema.ts';
import type { CheckWith } from '../../../../packs/check-kind.ts';
import type { CheckDefinition } from '../../../kit/definition.ts';
import type { ClassTableSettings } from '../../kind.ts';
import { rolesOfRequirement } from './named-roles.ts';
import { phrase } from '../../../../platform/i18n/message.ts';

const fields = defineFields((types) => {
  const { z, text, list } = types;
  const { roleId, names } = roleTypes(types);
  const signature = z.strictObject({ takes: roleId.optional(), returns: roleId.optional() });
  const condition = z.strictObject({
    role: roleId.optional(),
    sure: z.boolean().optional(),
    abstract: z.boolean().optional(),
    descendsFrom: roleId.optional(),
    ownership: z.enum(['shared', 'owned']).optional(),
    attribute: z.strictObject({ names: names.optional(), type: roleId.optional() }).optional(),
    method: signature
      .extend({ names: names.optional(), signatures: list(signature, 20).optional() })
      .optional(),
    holds: z
      .strictObject({ role: roleId, many: z.boolean().optional(), ordered: z.boolean().optional() })
      .optional(),
  });
  const requirement = condition.extend({
    role: roleId,
    optional: z.boolean().default(false),
    anyOf: list(condition, 20).default([]),
    noneOf: list(condition, 20).default([]),
    question: text.optional(),
  });
  return { require: list(requirement, 100).min(1) };
});

export type RolesCheck = CheckWith<typeof fields>;
export type Requirement = RolesCheck['require'][number];
export type Condition = Requirement['anyOf'][number];

export const rolesCheck: CheckDefinition<RolesCheck> = {
  name: 'roles',
  fields,
  first: { title: text.title, fields: { require: [] } },
  validate(check, place) {
    const { roles } = place.settings as ClassTableSettings;
    check.require.forEach((requirement, index) => {
      const id = rolesOfRequirement(requirement).find((role) => !Object.hasOwn(roles, role));
      if (id) place.report(['require', index], phrase(text.unknownRole, { id }));
      const hasSignatures = [requirement, ...requirement.anyOf].some(({ method }) => method?.signatures);
      if (hasSignatures && place.format < FORMAT_WITH_SIGNATURES)
        place.report(
          ['require', index],
          phrase(text.signaturesNeedFormat, { format: FORMAT_WITH_SIGNATURES }),
        );
    });
  },
  judge: () => import('./judge.ts'),
  form: () => import('./form.ts'),
};
