import type { z as Zod } from 'zod';
import type { FieldTypes } from '../../packs/field-types.ts';
import { CLASS_LIMITS } from './model/limits.ts';
import { defineSchema } from '../../packs/fields.ts';
import { meaningOf } from './model/words.ts';
import { CLASS_COLUMNS } from './model/table.ts';

function upTo({ z }: FieldTypes, most: number): Zod.ZodType<string> {
  return z.string().max(most);
}

interface RoleTypes {
  readonly roleId: Zod.ZodString;
  readonly names: Zod.ZodType<string[]>;
}

export function roleTypes(types: FieldTypes): RoleTypes {
  return {
    roleId: types.z.string().regex(/^\w+$/, 'badName'),
    names: types.list(upTo(types, CLASS_LIMITS.name), 100).min(1),
  };
}

export const rolesSchema = defineSchema((types) => {
  const { z, text } = types;
  const { roleId, names } = roleTypes(types);
  return z.record(roleId, z.strictObject({ names, question: text })).default({});
});

/** YAML takes `- cost: Entier` for a map, and `[Carte]` or `{Carte}` after it for a list or a map. A teacher means the text. */
function asText(value: unknown): unknown {
  if (Array.isArray(value)) return `[${value.map(asText).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value);
  if (entries.every(([, inner]) => inner === null)) return `{${Object.keys(value).join(', ')}}`;
  return entries.map(([key, inner]) => `${key}: ${String(asText(inner))}`).join('\n');
}

/** A table as a file holds it: each cell as it would be typed, with its `{{words}}` still to be filled. */
export const tableSchema = defineSchema((types) => {
  const { z } = types;
  const { roleId } = roleTypes(types);
  const name = upTo(types, CLASS_LIMITS.name);
  const members = z.preprocess(
    (given) => [given ?? []].flat().map(asText),
    z.array(upTo(types, CLASS_LIMITS.cell)).max(CLASS_LIMITS.members),
  );
  // The value in any words that the editor knows; what is left is refused with the list of plain ones.
  const oneOf = (...values: [string, ...string[]]): Zod.ZodType<string> =>
    z.preprocess((given) => meaningOf(String(given)) ?? given, z.enum(values));
  return z.strictObject({
    columns: z.array(z.enum(CLASS_COLUMNS)).optional(),
    classes: z
      .array(
        z.strictObject({
          name: name.optional(),
          sure: oneOf('yes', 'no', 'sure', 'maybe').optional(),
          abstract: oneOf('yes', 'no').optional(),
          parent: name.optional(),
          responsibility: upTo(types, CLASS_LIMITS.text).optional(),
          examples: members.optional(),
          attributes: members.optional(),
          methods: members.optional(),
          associations: members.optional(),
          ownership: oneOf('shared', 'owned').optional(),
          layer: z.int().min(1).max(CLASS_LIMITS.layer).optional(),
        }),
      )
      .max(CLASS_LIMITS.classes)
      .default([]),
    roles: z.record(roleId, name).default({}),
    members: z.record(upTo(types, CLASS_LIMITS.text), name).optional(),
  });
});

export type TableFields = Zod.output<ReturnType<typeof tableSchema>>;
export type Roles = Zod.output<ReturnType<typeof rolesSchema>>;
