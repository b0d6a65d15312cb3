import type { Fault } from '../../sandbox/fault.ts';
import type { Machine } from '../../sandbox/machine.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { placeOf, type Compiled } from './compile.ts';
import { diagnose, explainFault } from './explain-fault.ts';
import { warningsOf } from './faults/foreseen.ts';
import { endsBlank, nothingShown } from './faults/nothing-shown.ts';
import type { Evidence } from './faults/rule.ts';
import { gatherEvidence, type EndedRun } from './faults/second-run.ts';
import type { Problem } from './problem.ts';

/** The machine keeps one warning for each line that it runs, and it runs a recursive function's lines in two copies. */
function onePerLine(warnings: readonly Fault[], compiled: Compiled): Fault[] {
  const lines = warnings.map(({ stack: [frame] }) => {
    const location = frame && compiled.locate(frame);
    return location && `${location.unit.file}:${placeOf(location).line}`;
  });
  return warnings.filter((_, index) => lines.indexOf(lines[index]) === index);
}

/** All that is wrong with a run so far, with the error that ended it last. */
export function problemsOfRun({ warnings, error }: Machine, compiled: Compiled, seen?: Evidence): Problem[] {
  const ofRun = onePerLine(warnings, compiled).map((fault) => explainFault(fault, compiled));
  if (!error) return [...warningsOf(compiled), ...ofRun];
  const { problem } = diagnose(error, compiled, seen);
  const isTold = ({ line, column, file, what }: Problem): boolean =>
    (line === problem.line && column === problem.column && file === problem.file) ||
    JSON.stringify(what) === JSON.stringify(problem.what);
  return [...warningsOf(compiled).filter((other) => !isTold(other)), ...ofRun, problem];
}

/** Whether a second run could add to the problems of one that has ended. */
export function mayRefine({ source, machine, compiled }: EndedRun): boolean {
  if (machine.error) return diagnose(machine.error, compiled).suspects.length > 0;
  return !source.onlyDefines && endsBlank(machine, compiled);
}

/** The problems of a run that has ended, with what only a second run can tell. */
export async function refinedProblems(sandbox: Sandbox, run: EndedRun): Promise<Problem[]> {
  const { machine, compiled } = run;
  if (!mayRefine(run)) return problemsOfRun(machine, compiled);
  if (machine.error) {
    const seen = await gatherEvidence(sandbox, run, diagnose(machine.error, compiled).suspects);
    return problemsOfRun(machine, compiled, seen);
  }
  const silence = await nothingShown(sandbox, run);
  return [...problemsOfRun(machine, compiled), ...(silence ? [silence] : [])];
}
