import { fieldsOf } from '../model/code-names.ts';
import { CLASS_LIMITS } from '../model/limits.ts';
import { classNamed } from '../model/relations.ts';
import type { Association, ClassRow, ClassTable } from '../model/table.ts';
import { plainName } from '../model/words.ts';

function namesake<T extends { readonly name: string }>(members: readonly T[], name: string): T | undefined {
  return members.find((member) => plainName(member.name) === plainName(name));
}

function rowWithCode(planned: ClassRow, written: ClassRow): ClassRow {
  const fieldsFor = (associations: readonly Association[]): readonly { name: string }[] =>
    fieldsOf({ ...planned, attributes: [], associations });
  const associations = planned.associations.filter((link) =>
    fieldsFor([link]).some(({ name }) => namesake(written.attributes, name)),
  );
  const attributes = written.attributes
    .filter(({ name }) => namesake(planned.attributes, name) ?? !namesake(fieldsFor(associations), name))
    .map(({ name, type }) => ({ name, type: type || (namesake(planned.attributes, name)?.type ?? '') }));
  const methods = written.methods.map(({ name, parameters, result }) => {
    const before = namesake(planned.methods, name);
    const planParameters = before?.parameters ?? [];
    // A parameter that is only a type is known by its place.
    const typeOf = (parameter: string, place: number): string =>
      (namesake(planParameters, parameter) ?? planParameters.find((one, at) => at === place && !one.name))
        ?.type ?? '';
    return {
      name,
      parameters: parameters.map((one, place) => ({ ...one, type: one.type || typeOf(one.name, place) })),
      result: result || (before?.result ?? ''),
    };
  });
  return { ...planned, name: written.name, parent: written.parent, attributes, methods, associations };
}

/** The table of the code, which keeps what code cannot say: responsibilities, examples, multiplicities, candidates. */
export function withCodeTable(table: ClassTable, code: ClassTable): ClassTable {
  const written = code.classes.map((row) => {
    const planned = classNamed(table, row.name);
    return planned ? rowWithCode(planned, row) : row;
  });
  const candidates = table.classes.filter(({ sure, name }) => !sure && !classNamed(code, name));
  return { ...table, classes: [...written, ...candidates].slice(0, CLASS_LIMITS.classes) };
}
