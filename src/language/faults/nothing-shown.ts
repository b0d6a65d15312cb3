import type { AnyNode, FunctionDeclaration, Identifier } from 'acorn';
import type { Driver } from '../../../sandbox/driver.ts';
import { callsThat } from '../../../sandbox/library.ts';
import type { Machine } from '../../../sandbox/machine.ts';
import { BREAKPOINT, COLOURED_PREFIX } from '../../../sandbox/program.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import { isFunction } from '../tree.ts';
import { silenceText } from './words/silence.ts';
import { phrase } from '../../platform/i18n/message.ts';
import { placeOf, type Compiled } from '../compile.ts';
import type { Problem } from '../problem.ts';
import { isWithin, Outline } from './outline.ts';
import { playAgain, type EndedRun } from './second-run.ts';
import { isPseudoUnit } from '../source.ts';

/** Calls that show something or listen, and may leave no trace of it by the end of a run. */
const SHOWING = [
  ...callsThat(
    'draws',
    'writes',
    'sets-caption',
    'shows-cards',
    'sounds',
    'listens-to-keys',
    'listens-to-clicks',
  ),
  `${COLOURED_PREFIX}Aprinde`,
];
const STOP_AT_SHOWING = `for (const name of ${JSON.stringify(SHOWING)})
  if (name in globalThis) globalThis[name] = () => ${BREAKPOINT}();`;

/** In a program with no statement: a call typed at the end of a comment's line. */
const CALL_IN_COMMENT = /(Aprinde|Scrie) ?\([^()\n]*\);? *$/m;

/** Whether a run has ended with nothing to see. It may still have drawn and then cleared. */
export function endsBlank(machine: Machine, { main }: Compiled): boolean {
  const { error, warnings, turn, caption, question, log, listensToKeys, listensToClicks, screen } = machine;
  if (error || warnings.length > 0 || turn > 0 || caption || question || log.total > 0) return false;
  if (listensToKeys || listensToClicks || screen.points.some(Boolean)) return false;
  return (
    !isPseudoUnit(main) &&
    (main.ast.body.some(({ type }) => type !== 'EmptyStatement') || CALL_IN_COMMENT.test(main.js))
  );
}

/** For a run that ends blank. A second run tells whether it ever drew, so that ordinary runs need keep no count. */
export async function nothingShown(sandbox: Sandbox, run: EndedRun): Promise<Problem | undefined> {
  let didSomething = false;
  const stop = (): 'end' => {
    didSomething = true;
    return 'end';
  };
  const driver: Driver = { wait: stop, answer: stop, stopsAtBreakpoint: () => Boolean(stop()) };
  const extension = { prelude: STOP_AT_SHOWING, decorator: () => undefined };
  const isBlank = await playAgain(
    sandbox,
    run,
    { extension, driver },
    ({ error }) => !error && !didSomething,
  );
  return isBlank ? warningFor(run.compiled) : undefined;
}

interface NamedFunction {
  readonly id: Identifier;
  readonly definition: AnyNode;
}

function warningFor({ main, units }: Compiled): Problem {
  const code = Outline.of(main);
  const isUsed = ({ id: { name }, definition }: NamedFunction): boolean =>
    units.some((unit) =>
      Outline.of(unit).nodes.some(
        (node) =>
          node.type === 'Identifier' && node.name === name && (unit !== main || !isWithin(node, definition)),
      ),
    );
  const unused = main.ast.body.flatMap(functionsIn).findLast((defined) => !isUsed(defined));
  const found = { severity: 'warning', kind: 'nothing-shown' } as const;
  if (!unused) {
    const place = placeOf({ unit: main, offset: main.ast.body[0]?.start ?? main.js.search(CALL_IN_COMMENT) });
    return {
      ...found,
      ...place,
      what: phrase(silenceText.nothing),
      advice: phrase(main.ast.body[0] ? silenceText.nothingAdvice : silenceText.commentAdvice),
    };
  }
  const { definition } = unused;
  const { name, start } = unused.id;
  const { params } = (
    definition.type === 'VariableDeclarator' ? definition.init : definition
  ) as FunctionDeclaration;
  const takesKeys =
    params.length === 1 &&
    code.textOf(definition).includes(`TastaApasata(${code.textOf(params[0] as AnyNode)})`);
  const call = takesKeys
    ? `AscultaTaste(${name});`
    : `${name}(${params.map((parameter) => code.quote(parameter)).join(', ')});`;
  return {
    ...found,
    ...placeOf({ unit: main, offset: start }),
    length: name.length,
    what: phrase(silenceText.neverCalled, { name }),
    advice: phrase(silenceText.neverCalledAdvice, { call }),
  };
}

function functionsIn(statement: AnyNode): NamedFunction[] {
  if (statement.type === 'FunctionDeclaration' && statement.id)
    return [{ id: statement.id, definition: statement }];
  if (statement.type !== 'VariableDeclaration') return [];
  return statement.declarations.flatMap((declarator): NamedFunction[] => {
    const { id, init } = declarator;
    return id.type === 'Identifier' && init && isFunction(init) ? [{ id, definition: declarator }] : [];
  });
}
