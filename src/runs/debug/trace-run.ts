import type { Sandbox } from '../../../sandbox/sandbox.ts';
import type { CallRecord, Event, Records } from '../../language/trace/guest-tracer.ts';
import { nameObjects, withNames } from '../../language/trace/object-names.ts';
import { TRACER, Tracing } from '../../language/trace/tracing.ts';
import { compileOrThrow } from './compile-error.ts';
import type { RecordedRun } from './protocol.ts';
import { Replayer } from './replayer.ts';
import type { CallEvent, Trace, TracedCall } from './trace.ts';

function eventOf([event, steps]: Event): CallEvent {
  return { event, steps };
}

/** Plays a run again, and lists its calls. Gives nothing if the run leaves the engine no memory to tell them. */
export async function traceRun(sandbox: Sandbox, run: RecordedRun): Promise<Trace | undefined> {
  const tracing = new Tracing(run.source);
  const replayer = new Replayer(sandbox, compileOrThrow(run.source, tracing), run);
  const json = await replayer.replayFromStart('', (machine) =>
    machine.evaluate(`${TRACER}.records(${JSON.stringify([...tracing.variables])})`),
  );
  if (json === undefined) return undefined;
  const records = JSON.parse(json) as Records;
  const objects = nameObjects(records.objects);

  function callOf([callee, from, to, isCreation, depth, values, start, end, result]: CallRecord): TracedCall {
    const routine = typeof callee === 'number' ? tracing.routines[callee] : undefined;
    const isConstructor = callee === '' || routine?.kind.endsWith('constructor');
    const methodName = isConstructor ? 'super' : (routine?.name ?? String(callee));
    return {
      from,
      to,
      name: isCreation ? (objects[to]?.className ?? '') : methodName,
      isCreation,
      values: withNames(values, objects),
      depth,
      isOwn: routine?.isOwn ?? false,
      start: eventOf(start),
      end: end && eventOf(end),
      result: result ? withNames(result, objects) : undefined,
      hasFailed: result === false,
    };
  }
  return { objects, calls: records.calls.map(callOf), isCut: records.isCut };
}
