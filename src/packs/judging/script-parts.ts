import type { Fault } from '../../../sandbox/fault.ts';
import type { Compiled } from '../../language/compile.ts';
import { describeOrigin, type FaultOrigin } from './fault-origin.ts';

/** A piece of the script that examines a program. One without a file is ours. */
export interface ScriptPart {
  readonly text: string;
  readonly file?: string;
  /** It is taken from a field of that file, so its lines are not the file's. */
  readonly isExcerpt?: boolean;
}

export function joinParts(parts: readonly ScriptPart[]): string {
  return parts.map(({ text }) => text).join('\n');
}

type Place = Pick<FaultOrigin, 'file' | 'line' | 'text'>;

/** For each line of the joined parts, its place in the pack. */
function placesOf(parts: readonly ScriptPart[]): (Place | undefined)[] {
  return parts.flatMap(({ text: whole, file, isExcerpt }) =>
    whole
      .split('\n')
      .map((text, index) => (file ? { file, text, line: isExcerpt ? undefined : index + 1 } : undefined)),
  );
}

/** Nothing when the fault arose in the program that the script examines. */
export function originInScript(
  fault: Fault,
  compiled: Compiled,
  parts: readonly ScriptPart[],
  hasStarted: boolean,
): FaultOrigin | undefined {
  const places = placesOf(parts);
  const described = describeOrigin(fault, compiled);
  for (const frame of fault.stack) {
    if (compiled.locate(frame)) return undefined;
    const place = places[frame.line - 1];
    if (place) return { ...place, ...described };
  }
  // A script's loops are not counted, and a brace that is never closed is missed only after the script's end.
  const isInProgram = fault.kind === 'endless' && fault.loop !== undefined;
  const file = places.findLast(Boolean)?.file;
  const isScripts = hasStarted ? !isInProgram : fault.stack.length > 0;
  return file && isScripts ? { file, ...described } : undefined;
}
