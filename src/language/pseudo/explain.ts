import { COLOURS } from '../../../sandbox/colours.ts';
import type { Fault } from '../../../sandbox/fault.ts';
import { LIBRARY_NAMES } from '../../../sandbox/library.ts';
import { phrase, type Phrase } from '../../platform/i18n/message.ts';
import { pseudoAdviceText, pseudoFaultText } from '../words/pseudo-faults.ts';
import type { Compiled, Location, Unit } from '../compile.ts';
import { closest } from '../mistakes/spelling.ts';
import type { Problem } from '../problem.ts';
import { globalNames } from '../scopes.ts';
import type { PseudoProgram, Routine } from './ast.ts';
import type { Mistake } from './guest/refuse.ts';
import { parsePseudo } from './parse.ts';
import { assignedNames, classesOf, isRoutine, ownAssignments, routinesOf } from './walk.ts';
import { BUILT_INS, writtenName } from './words.ts';
import { isPseudoUnit } from '../source.ts';

type Explanation = Pick<Problem, 'kind' | 'what' | 'advice'>;

const GIVEN_NAMES = [...BUILT_INS, ...LIBRARY_NAMES, ...COLOURS, 'self', 'True', 'False', 'Aucun'];
const FOREIGN_NAMES = new Map(
  Object.entries({
    none: 'Aucun',
    null: 'Aucun',
    vrai: 'True',
    faux: 'False',
    this: 'self',
    print: 'IHM.affiche',
    affiche: 'IHM.affiche',
    len: '.taille()',
    str: 'texte',
    range: '1 à n',
  }),
);

function suggestion(near: string | undefined): Phrase | undefined {
  return near === undefined ? undefined : phrase(pseudoAdviceText.nearName, { near });
}

/** Whether a supporting file builds the objects of this class, and the learner adds no such attribute to them. */
function isSupplied(owner: unknown, attribute: unknown, { units, main }: Compiled): boolean {
  const routinesIn = ({ js, lines }: Unit): Routine[] => {
    const ast = isPseudoUnit({ js, lines }) ? parsePseudo(lines.text).ast : undefined;
    return (ast ? classesOf(ast) : []).flatMap(({ name, routines }) => (name.name === owner ? routines : []));
  };
  const builds = ({ kind }: Routine): boolean => kind === 'constructor';
  const adds = (routine: Routine): boolean =>
    ownAssignments(routine).some(
      ({ target, assignment }) => target.name.name === attribute && !assignment.operator,
    );
  const own = routinesIn(main);
  return !own.some(builds) && !own.some(adds) && units.some((unit) => routinesIn(unit).some(builds));
}

/** A mistake that the run-time library of the pseudo-code reported. */
export function explainPseudoFault(
  { mistake, facts, known = [] }: Fault & { kind: 'pseudo' },
  compiled: Compiled,
): Explanation {
  // A JavaScript file can report whatever it likes.
  const kind = Object.hasOwn(pseudoFaultText, mistake) ? (mistake as Mistake) : 'undesigned';
  const { what, advice } = pseudoFaultText[kind];
  const names = Array.isArray(known) ? known.map(String) : [];
  const near = suggestion(closest(String(facts?.name), names)[0]);
  const supplied =
    kind === 'unset-attribute' && names.length > 0 && isSupplied(facts?.owner, facts?.name, compiled)
      ? phrase(pseudoAdviceText.suppliedClass, {
          attributes: names
            .slice(0, 30)
            .map((name) => `\`${name}\``)
            .join(', '),
        })
      : undefined;
  return {
    kind,
    what: { message: what, values: facts },
    advice: near ?? supplied ?? { message: advice, values: facts },
  };
}

function globalsOf(ast: PseudoProgram): string[] {
  const defined = [...classesOf(ast), ...ast.items.filter(isRoutine)];
  return [...defined.map(({ name }) => name.name), ...assignedNames(ast.items)];
}

/** The engine itself reports a name that is not defined. Nothing, if that was not in pseudo-code. */
export function explainUnknownName(
  compiledName: string,
  { units }: Compiled,
  at?: Location,
): Explanation | undefined {
  const trees = units.map((unit) => (isPseudoUnit(unit) ? parsePseudo(unit.lines.text).ast : undefined));
  const ast = at && trees[units.indexOf(at.unit)];
  if (!ast) return undefined;
  const name = writtenName(compiledName);
  const offset = at.unit.originOf(at.offset);
  const item = ast.items.findLast(({ start }) => start <= offset);
  const routine = item && routinesOf({ items: [item] }).findLast(({ start }) => start <= offset);
  const globals = units.flatMap((unit, index) =>
    trees[index] ? globalsOf(trees[index]) : globalNames(unit.ast),
  );
  const locals = [
    ...(routine?.parameters.map((each) => each.name.name) ?? []),
    ...assignedNames(routine?.body ?? []),
  ];
  const members = trees
    .flatMap((tree) => (tree ? classesOf(tree) : []))
    .filter(
      (block) => item?.kind === 'class' && [item.name.name, item.parent?.name].includes(block.name.name),
    )
    .flatMap(({ routines }) => routines)
    .flatMap((each) => [each.name, ...ownAssignments(each).map(({ target }) => target.name)]);

  const { what, advice } = pseudoFaultText[/^\p{Lu}/u.test(name) ? 'unknown-class' : 'unknown-name'];
  const near = members.some((member) => member.name === name)
    ? `self.${name}`
    : (FOREIGN_NAMES.get(name.toLowerCase()) ?? closest(name, [...locals, ...globals, ...GIVEN_NAMES])[0]);
  const tooEarly = globals.includes(name) ? phrase(pseudoAdviceText.definedLater, { name }) : undefined;
  return {
    kind: 'unknown-name',
    what: phrase(what, { name }),
    advice: tooEarly ?? suggestion(near) ?? phrase(advice, { name }),
  };
}
