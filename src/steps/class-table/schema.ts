import { z } from 'zod';
import { REMARK_KINDS } from './model/feedback.ts';
import { CLASS_LIMITS } from './model/limits.ts';
import { CLASS_COLUMNS } from './model/table.ts';
import { meaningOf } from './model/words.ts';
import { LOCALES } from '../../platform/i18n/locale.ts';
import { PACK_LIMITS } from '../../packs/limits.ts';

const upTo = (most: number): z.ZodType<string> =>
  z.union([z.string().max(most), z.number(), z.boolean()]).transform(String);
const sentence = upTo(PACK_LIMITS.textLength);
const text = z.union([sentence, z.partialRecord(z.enum(LOCALES), sentence)]);
const name = upTo(CLASS_LIMITS.name);
const roleId = z.string().regex(/^\w+$/, 'badName');
const names = z.array(name).min(1).max(100);

/** YAML takes `- cost: Entier` for a map, and `[Carte]` or `{Carte}` after it for a list or a map. A teacher means the text. */
function asText(value: unknown): unknown {
  if (Array.isArray(value)) return `[${value.map(asText).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value);
  if (entries.every(([, inner]) => inner === null)) return `{${Object.keys(value).join(', ')}}`;
  return entries.map(([key, inner]) => `${key}: ${String(asText(inner))}`).join('\n');
}

const members = z.preprocess(
  (given) => [given ?? []].flat().map(asText),
  z.array(upTo(CLASS_LIMITS.cell)).max(CLASS_LIMITS.members),
);
/** The value in any words that the editor knows; what is left is refused with the list of plain ones. */
const oneOf = (...values: [string, ...string[]]): z.ZodType<string> =>
  z.preprocess((given) => meaningOf(String(given)) ?? given, z.enum(values));

/** A table as a file holds it: each cell as it would be typed, with its `{{words}}` still to be filled. */
export const tableSchema = z.strictObject({
  columns: z.array(z.enum(CLASS_COLUMNS)).optional(),
  classes: z
    .array(
      z.strictObject({
        name: name.optional(),
        sure: oneOf('yes', 'no', 'sure', 'maybe').optional(),
        abstract: oneOf('yes', 'no').optional(),
        parent: name.optional(),
        responsibility: upTo(CLASS_LIMITS.text).optional(),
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
});

export const templatesSchema = z
  .array(z.strictObject({ file: z.string().max(200), title: text, description: text.default('') }))
  .max(50)
  .default([]);

export const rolesSchema = z.record(roleId, z.strictObject({ names, question: text })).default({});

const condition = z.strictObject({
  role: roleId.optional(),
  sure: z.boolean().optional(),
  abstract: z.boolean().optional(),
  descendsFrom: roleId.optional(),
  ownership: z.enum(['shared', 'owned']).optional(),
  attribute: z.strictObject({ names: names.optional(), type: roleId.optional() }).optional(),
  method: z
    .strictObject({ names: names.optional(), takes: roleId.optional(), returns: roleId.optional() })
    .optional(),
  holds: z
    .strictObject({ role: roleId, many: z.boolean().optional(), ordered: z.boolean().optional() })
    .optional(),
});

const requirement = condition.extend({
  role: roleId,
  optional: z.boolean().default(false),
  anyOf: z.array(condition).max(20).default([]),
  noneOf: z.array(condition).max(20).default([]),
  question: text.optional(),
});

export const TABLE_CHECK = {
  faults: z.array(z.enum(REMARK_KINDS)).default(['unnamed', 'duplicate', 'cycle', 'unknownType']),
  atLeast: z.int().min(0).max(CLASS_LIMITS.classes).default(0),
  maybe: z.int().min(0).max(CLASS_LIMITS.classes).default(0),
  filled: z.array(z.enum(['responsibility', 'examples', 'types'])).default([]),
};

export const ROLES_CHECK = { require: z.array(requirement).min(1).max(100) };

export type TableFields = z.output<typeof tableSchema>;
export type Roles = z.output<typeof rolesSchema>;
export type Condition = z.output<typeof condition>;
export type Requirement = z.output<typeof requirement>;
