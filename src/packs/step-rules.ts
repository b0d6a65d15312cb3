import { classCheckText } from '../steps/class-table/words/classes-checks.ts';
import { phrase, type Phrase } from '../platform/i18n/message.ts';
import { packText } from './words/packs.ts';
import { pathText } from '../maps/words/paths.ts';
import { isFree, isOnMap, roomFor } from '../maps/grid.ts';
import { rolesOfRequirement } from '../steps/class-table/checks/roles/cast.ts';
import type { Step } from './pack.ts';
import type { Check, StepFields } from './schema.ts';
import type { FieldPath } from './yaml-file.ts';

export const CHECKS_OF_KIND: Record<StepFields['kind'], readonly Check['kind'][]> = {
  code: ['play', 'same', 'function', 'uses', 'painted', 'script', 'path'],
  map: ['play', 'function', 'script'],
  predict: [],
  interface: ['screens', 'keys'],
  variables: ['variables', 'actions'],
  sketch: ['sketch'],
  classes: ['table', 'roles'],
};

/** The steps before this one: all their ids, and those of them that could be read. */
interface Before {
  readonly ids: readonly string[];
  readonly earlier: readonly Step[];
}

/** What the schema cannot say: how a step's fields must agree with each other and with the steps before. */
export function checkStepRules(
  step: StepFields,
  { ids, earlier }: Before,
  report: (path: FieldPath, what: Phrase) => void,
): void {
  const allowed = CHECKS_OF_KIND[step.kind];
  if (allowed.length > 0 && step.checks.length === 0) report(['checks'], phrase(packText.noChecks));
  const hasUnreadStep = earlier.length < ids.length;
  step.checks.forEach(({ kind }, index) => {
    const path = ['checks', index, 'kind'];
    if (!allowed.includes(kind)) report(path, phrase(packText.wrongCheck, { kind, step: step.kind }));
    else if (kind === 'uses' && step.checks.slice(0, index).every((other) => other.kind === 'uses')) {
      report(path, phrase(packText.usesComesFirst));
    } else if (kind === 'painted' && !hasUnreadStep && !earlier.some((other) => other.kind === 'interface')) {
      report(path, phrase(packText.nothingPainted));
    }
  });
  step.checks.forEach((check, index) => {
    if (check.kind !== 'path') return;
    check.routes.forEach(({ map, start, goal }, at) => {
      if (isFree(roomFor(map, check.unit), start) && isOnMap(map, goal)) return;
      report(['checks', index, 'routes', at], phrase(pathText.blockedStart));
    });
  });
  step.mistakes.forEach(({ file }, index) => {
    if ((file === undefined) !== (step.kind === 'predict'))
      report(['mistakes', index], phrase(packText.mistakeForm));
  });
  if (step.template !== undefined && step.kind !== 'classes')
    report(['template'], phrase(packText.unknownField));
  step.checks.forEach((check, index) => {
    for (const [at, requirement] of check.kind === 'roles' ? check.require.entries() : []) {
      const id = rolesOfRequirement(requirement).find((role) => !Object.hasOwn(step.roles, role));
      if (id) report(['checks', index, 'require', at], phrase(classCheckText.unknownRole, { id }));
    }
  });
  const { startFrom } = step;
  if (startFrom === undefined || startFrom === 'design') return;
  const origin = earlier.find(({ id }) => id === startFrom);
  if (!ids.includes(startFrom) || (origin && origin.kind !== step.kind))
    report(['startFrom'], phrase(packText.badStart, { id: startFrom }));
}
