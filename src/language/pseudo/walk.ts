import type { Assignment, Attribute, ClassBlock, Item, PseudoProgram, Routine, Statement } from './ast.ts';

export function isRoutine(item: Item): item is Routine {
  return 'parameters' in item;
}

export function classesOf({ items }: PseudoProgram): ClassBlock[] {
  return items.filter((item) => item.kind === 'class');
}

export function routinesOf({ items }: PseudoProgram): Routine[] {
  return items.flatMap((item) => {
    if (item.kind === 'class') return item.routines;
    return isRoutine(item) ? item : [];
  });
}

function statementsUnder(statement: Statement): readonly Item[] {
  if (statement.kind === 'if') return statement.branches.flatMap(({ body }) => body);
  if (statement.kind === 'match') return statement.cases.flatMap(({ body }) => body);
  return 'body' in statement ? statement.body : [];
}

/** The statements at any depth, but not those of classes and functions. */
export function statementsIn(items: readonly Item[]): Statement[] {
  return items.flatMap((item): Statement[] => {
    if (item.kind === 'class' || isRoutine(item)) return [];
    return [item, ...statementsIn(statementsUnder(item))];
  });
}

export function assignedNames(items: readonly Item[]): string[] {
  const targets = statementsIn(items).flatMap((statement) => {
    if (statement.kind === 'for') return statement.variable;
    return statement.kind === 'assignment' ? statement.targets : [];
  });
  return [...new Set(targets.flatMap((target) => (target.kind === 'name' ? target.name : [])))];
}

/** Each `self.x = …` of a method or constructor. */
export function ownAssignments({ body }: Routine): { target: Attribute; assignment: Assignment }[] {
  return statementsIn(body)
    .filter((statement) => statement.kind === 'assignment')
    .flatMap((assignment) =>
      assignment.targets.flatMap((target) =>
        target.kind === 'attribute' && target.owner.kind === 'self' ? { target, assignment } : [],
      ),
    );
}
