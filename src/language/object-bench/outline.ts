import type { PseudoProgram, Routine } from '../pseudo/ast.ts';
import { assignedNames, classesOf, isRoutine } from '../pseudo/walk.ts';

export interface Signature {
  readonly name: string;
  readonly parameters: readonly { readonly name: string; readonly type?: string }[];
  /** The class that defines it. */
  readonly owner: string;
}

export interface ClassOutline {
  readonly name: string;
  /** Its own name, then those of its ancestors. */
  readonly lineage: readonly string[];
  readonly parameters: Signature['parameters'];
  /** Inherited ones come last. */
  readonly methods: readonly Signature[];
  /** Whether the learner's own file has a block of it. */
  readonly isOwn: boolean;
}

export interface Outline {
  readonly classes: readonly ClassOutline[];
  /** The names that the program gives to its classes, functions and variables. */
  readonly globals: readonly string[];
}

function parametersOf({ parameters }: Routine): Signature['parameters'] {
  return parameters.map(({ name, type }) => ({ name: name.name, type: type?.text }));
}

/** What can be made and called. The learner's own file comes last. */
export function outlineOf(trees: readonly PseudoProgram[]): Outline {
  const blocks = trees.flatMap(classesOf).filter(({ name }) => name.name !== 'IHM');
  const own = classesOf(trees.at(-1) ?? { items: [] }).map(({ name }) => name.name);
  const blocksOf = (wanted: string): typeof blocks => blocks.filter(({ name }) => name.name === wanted);
  const classes = [...new Set(blocks.map(({ name }) => name.name))].map((name): ClassOutline => {
    const lineage = new Set([name]);
    for (const each of lineage) for (const { parent } of blocksOf(each)) if (parent) lineage.add(parent.name);
    const methods = new Map<string, Signature>();
    let maker: Routine | undefined;
    for (const owner of lineage) {
      const routines = blocksOf(owner).flatMap((block) => block.routines);
      maker ??= routines.findLast(({ kind }) => kind === 'constructor');
      for (const routine of routines) {
        const { name: key } = routine.name;
        if (routine.kind === 'method' && (methods.get(key)?.owner ?? owner) === owner)
          methods.set(key, { name: key, parameters: parametersOf(routine), owner });
      }
    }
    return {
      name,
      lineage: [...lineage],
      parameters: maker ? parametersOf(maker) : [],
      methods: [...methods.values()],
      isOwn: own.includes(name),
    };
  });
  const variables = trees.flatMap(({ items }) => [
    ...items.filter(isRoutine).map(({ name }) => name.name),
    ...assignedNames(items),
  ]);
  return { classes, globals: [...classes.map(({ name }) => name), ...variables] };
}
