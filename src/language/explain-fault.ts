import type { AnyNode } from 'acorn';
import type { Fault } from '../../sandbox/fault.ts';
import { placeOf, type Compiled } from './compile.ts';
import { emptyRange, offScreen, wrongArgument } from './faults/arguments.ts';
import { endlessLoop, endlessRecursion } from './faults/endless.ts';
import { foreseen, withCheckedFix } from './faults/foreseen.ts';
import { changedConstant, unknownName, usedTooEarly } from './faults/names.ts';
import { Outline } from './faults/outline.ts';
import { explainPlainly } from './faults/plain.ts';
import type { Evidence, Finding, Rule, Scene } from './faults/rule.ts';
import { ownThrow } from './faults/thrown.ts';
import { cannotTakeApart, notAFunction, partOfNothing } from './faults/values.ts';
import type { Problem } from './problem.ts';
import { isPseudoUnit } from './source.ts';

/** The first that knows the fault explains it. */
const RULES: readonly Rule[] = [
  ownThrow,
  wrongArgument,
  emptyRange,
  offScreen,
  unknownName,
  changedConstant,
  usedTooEarly,
  cannotTakeApart,
  partOfNothing,
  notAFunction,
  endlessLoop,
  endlessRecursion,
];

const FRAMES_READ = 40;

export interface Diagnosis {
  readonly problem: Problem;
  /** Expressions whose values would make the explanation better. */
  readonly suspects: readonly AnyNode[];
}

/** Puts a fault of a run into words, at its place in the learner's own file where the run passed through it. */
export function explainFault(fault: Fault, compiled: Compiled): Problem {
  return diagnose(fault, compiled).problem;
}

export function diagnose(fault: Fault, compiled: Compiled, seen: Evidence = () => undefined): Diagnosis {
  const plain = explainPlainly(fault, compiled);
  const { main } = compiled;
  // The rules quote JavaScript, which the author of a file in another language never wrote.
  if (isPseudoUnit(main)) return { problem: plain, suspects: [] };

  const scene = sceneOf(fault, compiled, seen);
  const finding = RULES.reduce<Finding | undefined>((found, rule) => found ?? rule(scene), undefined);
  const { suspects = [], culprit = scene.code.callAt(scene.trail[0]), ...words } = finding ?? {};
  const place = culprit && {
    ...placeOf({ unit: main, offset: culprit.start }),
    length: scene.code.textOf(culprit).search(/\r?\n|$/),
  };
  const problem = { ...plain, ...words, ...place };
  const mistake = foreseen(scene, problem.kind, culprit, suspects);
  if (!mistake) return { problem: withCheckedFix(problem, compiled), suspects };
  return { problem: { ...mistake, severity: 'error', details: plain.details }, suspects: [] };
}

function sceneOf(fault: Fault, compiled: Compiled, seen: Evidence): Scene {
  const offsets = fault.stack.slice(0, FRAMES_READ).map((frame) => {
    const location = compiled.locate(frame);
    return location?.unit === compiled.main ? location.offset : undefined;
  });
  const trail = offsets.filter((offset) => offset !== undefined);
  return { fault, compiled, code: Outline.of(compiled.main), offset: offsets[0], trail, seen };
}
