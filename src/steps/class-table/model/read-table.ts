import { asList, asString, isFields, type Fields } from '../../../packs/unknown-values.ts';
import { CLASS_LIMITS } from './limits.ts';
import { CLASS_COLUMNS, OWNERSHIPS, type Attribute, type ClassRow, type ClassTable } from './table.ts';

function listOf(value: unknown, most: number = CLASS_LIMITS.members): unknown[] {
  return asList(value).slice(0, most);
}

function textOf(value: unknown, most: number = CLASS_LIMITS.name): string {
  return asString(value).slice(0, most);
}

function attributesOf(value: unknown, most?: number): Attribute[] {
  return listOf(value, most)
    .filter(isFields)
    .map(({ name, type }) => ({ name: textOf(name), type: textOf(type, CLASS_LIMITS.type) }));
}

export function readRow(value: unknown): ClassRow {
  const row = isFields(value) ? value : {};
  const { layer } = row;
  const hasLayer = typeof layer === 'number' && Number.isInteger(layer) && layer >= 1;
  return {
    name: textOf(row.name),
    sure: row.sure !== false,
    abstract: row.abstract === true,
    parent: textOf(row.parent),
    responsibility: textOf(row.responsibility, CLASS_LIMITS.text),
    examples: listOf(row.examples)
      .map((example) => textOf(example, CLASS_LIMITS.text))
      .filter(Boolean),
    attributes: attributesOf(row.attributes),
    methods: listOf(row.methods)
      .filter(isFields)
      .map(({ name, parameters, result }) => ({
        name: textOf(name),
        parameters: attributesOf(parameters, CLASS_LIMITS.parameters),
        result: textOf(result, CLASS_LIMITS.type),
      })),
    associations: listOf(row.associations)
      .filter(isFields)
      .map(({ name, target, multiplicity }) => ({
        name: textOf(name),
        target: textOf(target),
        multiplicity: textOf(multiplicity),
      })),
    ownership: OWNERSHIPS.find((ownership) => ownership === row.ownership) ?? '',
    ...(hasLayer && { layer: Math.min(layer, CLASS_LIMITS.layer) }),
  };
}

function choicesOf(value: unknown): Record<string, string> {
  return Object.fromEntries(
    Object.entries(isFields(value) ? value : {})
      .slice(0, CLASS_LIMITS.roles)
      .map(([key, name]) => [textOf(key, CLASS_LIMITS.text), textOf(name)]),
  );
}

/** Takes what it can from a stored or shared value, whatever its shape, and cuts it to the limits. */
export function readTable(value: unknown): ClassTable {
  const { columns, classes, roles, members } = isFields(value) ? value : ({} as Fields);
  const pointedOut = choicesOf(members);
  return {
    version: 1,
    columns: Array.isArray(columns)
      ? CLASS_COLUMNS.filter((column) => columns.includes(column))
      : CLASS_COLUMNS,
    classes: listOf(classes, CLASS_LIMITS.classes).filter(isFields).map(readRow),
    roles: choicesOf(roles),
    ...(Object.keys(pointedOut).length > 0 && { members: pointedOut }),
  };
}
