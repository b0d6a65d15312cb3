import { z } from 'zod';
import { KeyScriptError, parseKeyScript } from '../../sandbox/key-script.ts';
import { isKey } from '../../sandbox/keys.ts';
import { LIMITS } from '../../sandbox/limits.ts';
import { FUNCTION_TRIGGERS } from '../steps/design/model/design.ts';
import { DESIGN_LIMITS } from '../steps/design/model/limits.ts';
import { LOCALES } from '../platform/i18n/locale.ts';
import { ROLES_CHECK, rolesSchema, TABLE_CHECK, templatesSchema } from '../steps/class-table/schema.ts';
import { FIRST_PACK_FORMAT, ID_PATTERN, PACK_FORMAT, PACK_LIMITS } from './limits.ts';
import { mapSchema, PATH_CHECK } from './map-schema.ts';

/** A refinement's message names an entry of `packText`. */
const id = z.string().regex(ID_PATTERN, 'badId');
const path = z.string().max(200);
/** YAML reads `3` and `true` as what they look like, and a teacher means the text. */
const words = z.union([z.string().max(PACK_LIMITS.textLength), z.number(), z.boolean()]).transform(String);
const count = (most: number): z.ZodInt => z.int().min(1).max(most);
const list = <T extends z.ZodType>(item: T, most = 200): z.ZodArray<T> => z.array(item).max(most);

const text = z.union([words, z.partialRecord(z.enum(LOCALES), words)]);
const textsByName = z.record(z.string().regex(/^\w+$/, 'badName'), text);

const screen = z
  .union([z.string(), z.array(z.string())])
  .transform((given) => [given].flat().join('\n').trim().toUpperCase().split(/\s+/))
  .refine((rows) => rows.every((row) => /^[.#RVA+GT?]+$/.test(row)), 'badSign')
  .refine((rows) => rows.every((row) => row.length === rows[0]?.length), 'unevenRows')
  .refine((rows) => Math.max(rows.length, rows[0]?.length ?? 0) <= LIMITS.screenSide, 'screenTooBig');

const keys = words.refine((script) => {
  try {
    return Boolean(parseKeyScript(script));
  } catch (error) {
    if (error instanceof KeyScriptError) return false;
    throw error;
  }
}, 'badKeys');

const seed = z
  .int()
  .min(0)
  .max(2 ** 32 - 1)
  .default(1);
const players = z.literal([1, 2]).optional();
const map = mapSchema.optional();
const codeName = z.string().regex(/^[\p{L}_$][\p{L}\p{N}_$]*$/u, 'badName');
const startValues = z.record(codeName, z.json()).optional();

type CheckFields<Kind extends string> = {
  kind: z.ZodLiteral<Kind>;
  title: typeof text;
  message: z.ZodOptional<typeof text>;
};

const check = <Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  shape: Shape,
): z.ZodObject<CheckFields<Kind> & Shape, z.core.$strict> =>
  z.strictObject({ kind: z.literal(kind), title: text, message: text.optional(), ...shape });

export const CONSTRUCTS = [
  'loop',
  'for',
  'while',
  'if',
  'variable',
  'function',
  'parameter',
  'vector',
  'matrix',
] as const;

const checkSchema = z.discriminatedUnion('kind', [
  check('play', {
    keys: keys.default(''),
    answers: list(count(LIMITS.choices), 1000).default([]),
    seed,
    players,
    map,
    with: startValues,
    screen: screen.optional(),
    caption: text.optional(),
    console: list(text, 1000).optional(),
  }).refine(
    (play) => [play.screen, play.caption, play.console].some((part) => part !== undefined),
    'expectsNothing',
  ),
  check('same', {
    keys: list(keys, 1000).default([]),
    random: z
      .strictObject({ keys, count: count(1000).default(20), length: count(1000).default(20) })
      .optional(),
    generator: path.optional(),
    compare: z
      .array(z.enum(['screen', 'caption', 'console']))
      .min(1)
      .default(['screen']),
    seed,
    players,
    map,
    with: startValues,
  }),
  check('function', {
    name: codeName,
    map,
    cases: list(
      z.strictObject({
        call: words,
        before: words.default(''),
        returns: z.json().optional(),
        screen: screen.optional(),
      }),
    ).min(1),
  }),
  check('uses', { what: z.enum(CONSTRUCTS) }),
  check('painted', { screen: count(50).default(1), keys: keys.default('') }),
  check('script', {
    file: path,
    include: list(path, 10).default([]),
    cases: count(1000).default(1),
    players,
    map,
    messages: textsByName,
  }),
  check('path', { name: codeName.default('CautaDrum'), seed, ...PATH_CHECK }).refine(
    ({ routes, random }) => routes.length > 0 || random,
    'noRoutes',
  ),
  check('screens', { atLeast: count(50).default(1), like: screen.optional(), colours: count(7).optional() }),
  check('keys', { keys: list(words.refine(isKey, 'badKeys')).default([]), atLeast: count(50).default(1) }),
  check('variables', {
    atLeast: count(50).default(1),
    type: z.enum(['number', 'text', 'boolean', 'vector', 'matrix']).optional(),
    rows: count(1000).optional(),
    columns: count(1000).optional(),
  }),
  check('actions', { atLeast: count(50).default(1) }),
  check('table', TABLE_CHECK),
  check('roles', ROLES_CHECK),
  check('sketch', { atLeast: count(50).default(1), runs: z.enum(FUNCTION_TRIGGERS).optional() }),
]);

export const stepSchema = z.strictObject({
  kind: z.enum(['code', 'predict', 'interface', 'variables', 'sketch', 'classes', 'map']).default('code'),
  title: text,
  hints: list(text, 20).default([]),
  checks: list(checkSchema, 50).default([]),
  mistakes: list(
    z
      .strictObject({ file: path.optional(), answer: words.optional(), message: text })
      .refine(({ file, answer }) => (file === undefined) !== (answer === undefined), 'fileOrAnswer'),
    50,
  ).default([]),
  words: textsByName.default({}),
  template: path.optional(),
  roles: rolesSchema,
  open: z.boolean().optional(),
  startFrom: id.optional(),
  support: list(path, 50).default([]),
  map,
  goal: z.union([z.literal(false), keys]).default(''),
  ask: z.strictObject({ keys: keys.default(''), value: words.optional() }).default({ keys: '' }),
});

export const packSchema = z.strictObject({
  format: z.literal([FIRST_PACK_FORMAT, PACK_FORMAT]),
  id,
  version: count(1_000_000).default(1),
  languages: z.array(z.enum(LOCALES)).min(1),
  title: text,
  description: text.default(''),
  picture: screen.optional(),
  steps: list(id, PACK_LIMITS.steps).min(1),
  game: id.optional(),
  order: z.number().optional(),
  templates: templatesSchema,
  roles: rolesSchema,
  words: textsByName.default({}),
});

const upTo = (most: number): z.ZodType<string> => words.pipe(z.string().max(most));
const name = upTo(DESIGN_LIMITS.name).default('');
const cell = upTo(DESIGN_LIMITS.text).default('');
const rows = <T extends z.ZodType>(row: T): z.ZodDefault<z.ZodArray<T>> =>
  list(row, DESIGN_LIMITS.rows).default(() => []);

export const designSchema = z.strictObject({
  version: z.literal(1).default(1),
  screens: rows(z.strictObject({ name, rows: screen, keys: keys.default('') })),
  keys: rows(z.strictObject({ key: name, does: cell })),
  variables: rows(
    z.strictObject({
      object: cell,
      name,
      meaning: cell,
      values: cell,
      initial: upTo(DESIGN_LIMITS.code).default(''),
    }),
  ),
  actions: rows(z.strictObject({ does: cell, when: cell })),
  functions: rows(
    z.strictObject({
      name,
      parameters: cell,
      job: cell,
      runs: z.enum(FUNCTION_TRIGGERS).default('called'),
      steps: list(upTo(DESIGN_LIMITS.text), DESIGN_LIMITS.steps).default([]),
    }),
  ),
  main: rows(upTo(DESIGN_LIMITS.text)),
});

export type Text = z.output<typeof text>;
export type Check = z.output<typeof checkSchema>;
export type CheckOf<Kind extends Check['kind']> = Extract<Check, { kind: Kind }>;
export type Construct = (typeof CONSTRUCTS)[number];
export type StepFields = z.output<typeof stepSchema>;
export type PackFields = z.output<typeof packSchema>;
