import { z } from 'zod';
import { FIELD_TYPES } from './field-types.ts';
import { LEVELS, PACK_FORMAT, PACK_LIMITS } from './limits.ts';
import { LOCALES } from '../platform/i18n/locale.ts';
import { FIRST_PACK_FORMAT } from './limits.ts';
import type { Check, CheckKind } from './check-kind.ts';
import { checkKindsOf, type StepKind, type StepKinds } from './step-kind.ts';

const { id, path, words, count, list, text, textsByName, screen, map } = FIELD_TYPES;

const points = z.number().min(0.01).max(PACK_LIMITS.points);

/** What every step has, whatever its kind. */
const stepFields = z.strictObject({
  title: text,
  hints: list(text, 20).default([]),
  mistakes: list(
    z
      .strictObject({ file: path.optional(), answer: words.optional(), message: text })
      .refine(({ file, answer }) => (file === undefined) !== (answer === undefined), 'fileOrAnswer'),
    50,
  ).default([]),
  words: textsByName.default({}),
  startFrom: id.optional(),
  /** A learner may leave the step out. */
  practice: z.boolean().optional(),
  /** The steps at which this practice is offered to a learner who keeps failing. */
  helpsWith: list(id, PACK_LIMITS.steps).optional(),
  support: list(path, 50).default([]),
  map: map.optional(),
  /** Of a step with no checks. In a file for a test, what the whole step is worth. */
  points: z
    .number()
    .min(0.01)
    .max(PACK_LIMITS.points * PACK_LIMITS.checks)
    .optional(),
  /** In a file for a test: the titles of the visible checks that are tried only when it is marked. */
  laterChecks: list(text, PACK_LIMITS.checks).optional(),
});

const chapter = z.strictObject({
  id,
  from: id,
  title: text,
  minutes: count(PACK_LIMITS.chapterMinutes).optional(),
  goals: text.optional(),
});

const packFields = z.strictObject({
  format: z.literal([FIRST_PACK_FORMAT, PACK_FORMAT]),
  id,
  version: count(1_000_000).default(1),
  languages: z.array(z.enum(LOCALES)).min(1),
  title: text,
  description: text.default(''),
  picture: screen.optional(),
  steps: list(id, PACK_LIMITS.steps).min(1),
  chapters: list(chapter, PACK_LIMITS.steps).optional(),
  game: id.optional(),
  order: z.number().optional(),
  level: z.enum(LEVELS).optional(),
  /** The pack to do first. */
  after: id.optional(),
  /** It holds only what a learner may have in a test, and so can mark nothing. */
  forTest: z.boolean().optional(),
  words: textsByName.default({}),
});

/** Format 1 lets any step have these. They count only for the kinds that declare them. */
const TOLERATED_FIELDS = Object.fromEntries(
  ['ask', 'goal', 'open', 'roles'].map((name) => [name, z.unknown().optional()]),
);

export type StepFields = z.output<typeof stepFields> & {
  readonly kind: string;
  readonly checks: readonly Check[];
};
export type PackFields = z.output<typeof packFields>;

/** A file's common fields, and apart from them those that a kind declares. */
export interface ReadFields<Common, Own> {
  readonly common: Common;
  readonly own: Own;
}

/** The schemas of `pack.yaml` and `step.yaml`, with the fields that these kinds add. */
export class PackSchemas {
  /** Its `own` fields are by the name of their kind. */
  readonly pack: z.ZodType<ReadFields<PackFields, Record<string, object>>>;
  private readonly steps = new Map<StepKind, z.ZodType<ReadFields<StepFields, object>>>();

  constructor(private readonly kinds: StepKinds) {
    const shapes = kinds.map(({ name, packFields }) => ({
      name,
      shape: packFields?.schemas(FIELD_TYPES) ?? {},
    }));
    const added = Object.fromEntries(shapes.flatMap(({ shape }) => Object.entries(shape)));
    this.pack = packFields.extend(added).transform((fields) => ({
      common: pick(fields, packFields.shape) as PackFields,
      own: Object.fromEntries(shapes.map(({ name, shape }) => [name, pick(fields, shape)])),
    }));
  }

  step(kind: StepKind): z.ZodType<ReadFields<StepFields, object>> {
    const schema = this.steps.get(kind) ?? this.buildStep(kind);
    this.steps.set(kind, schema);
    return schema;
  }

  private buildStep(kind: StepKind): z.ZodType<ReadFields<StepFields, object>> {
    const own = kind.fields?.(FIELD_TYPES) ?? {};
    const common = {
      kind: z.enum(this.kinds.map(({ name }) => name)).default(kind.name),
      ...stepFields.shape,
      // Any kind of check is read, so that one in the wrong step can be told from one that does not exist.
      checks: list(checkSchema(checkKindsOf(this.kinds)), PACK_LIMITS.checks).default([]),
    };
    return z
      .strictObject({ ...common, ...TOLERATED_FIELDS, ...own })
      .transform((fields) => ({ common: pick(fields, common) as StepFields, own: pick(fields, own) }));
  }
}

function checkSchema(kinds: readonly CheckKind[]): z.ZodType {
  const schemas = kinds.map(({ name, fields }): z.ZodObject =>
    z.strictObject({
      kind: z.literal(name),
      title: text,
      message: text.optional(),
      points: points.optional(),
      hidden: z.boolean().optional(),
      ...fields(FIELD_TYPES),
    }),
  );
  return z.discriminatedUnion('kind', schemas as [z.ZodObject, ...z.ZodObject[]]);
}

function pick(fields: object, shape: object): object {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => Object.hasOwn(shape, name)));
}
