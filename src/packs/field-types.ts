import { z } from 'zod';
import { isRowOfSigns } from '../../sandbox/colours.ts';
import { LIMITS } from '../../sandbox/limits.ts';
import { ID_PATTERN, PACK_LIMITS } from './limits.ts';
import { LOCALES } from '../platform/i18n/locale.ts';
import { parseKeyScript, KeyScriptError } from '../../sandbox/key-script.ts';
import { readMap } from '../maps/grid.ts';

/** A refinement's message names an entry of `refinementText`. */
const id = z.string().regex(ID_PATTERN, 'badId');
const path = z.string().max(200);
/** Where a text is wanted, `YamlFile` gives `3.50` or `true` as it was written. */
const words = z.string().max(PACK_LIMITS.textLength);
const count = (most: number): z.ZodInt => z.int().min(1).max(most);
const list = <T extends z.ZodType>(item: T, most = 200): z.ZodArray<T> => z.array(item).max(most);

const text = z.union([words, z.partialRecord(z.enum(LOCALES), words)]);
const textsByName = z.record(z.string().regex(/^\w+$/, 'badName'), text);

const screen = z
  .union([z.string(), z.array(z.string())])
  .transform((given) => [given].flat().join('\n').trim().toUpperCase().split(/\s+/))
  .refine((rows) => rows.every(isRowOfSigns), 'badSign')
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
const map = z
  .union([z.string(), z.array(z.string())])
  .transform((given): readonly string[] => [given].flat().join('\n').trim().split(/\s+/))
  .refine((rows) => readMap(rows) !== undefined, 'badMap');
const codeName = z.string().regex(/^[\p{L}_$][\p{L}\p{N}_$]*$/u, 'badName');
const startValues = z.record(codeName, z.json()).optional();

/** What the fields of packs are made of. Kinds of step and check are handed these, so that a lesson's page needs no zod. */
export const FIELD_TYPES = {
  // One by one, since the whole of `z` would bring all of zod into the build.
  z: {
    array: z.array,
    boolean: z.boolean,
    enum: z.enum,
    int: z.int,
    json: z.json,
    literal: z.literal,
    number: z.number,
    partialRecord: z.partialRecord,
    preprocess: z.preprocess,
    record: z.record,
    strictObject: z.strictObject,
    string: z.string,
    tuple: z.tuple,
    union: z.union,
  },
  id,
  path,
  words,
  count,
  list,
  text,
  textsByName,
  screen,
  keys,
  seed,
  players,
  map,
  codeName,
  startValues,
};

export type FieldTypes = typeof FIELD_TYPES;
export type Text = z.output<typeof text>;
