import type { z } from 'zod';
import type { FieldTypes } from './field-types.ts';

/** These hold a program's values, which may look like texts by language. */
export const VALUE_FIELDS = ['with', 'returns'];

/** Some fields of a YAML file, each with its schema. */
export type FieldSchemas<Shape extends z.ZodRawShape = z.ZodRawShape> = (types: FieldTypes) => Shape;

/** What those fields hold once they are read. */
export type ValuesOf<Schemas extends FieldSchemas> = z.output<z.ZodObject<ReturnType<Schemas>>>;

export function defineFields<Shape extends z.ZodRawShape>(schemas: FieldSchemas<Shape>): FieldSchemas<Shape> {
  return schemas;
}

export function defineSchema<Schema extends z.ZodType>(
  schema: (types: FieldTypes) => Schema,
): (types: FieldTypes) => Schema {
  return schema;
}
