import type { WorkSession } from '../work-session.ts';
import './ap-object-bench.ts';
import { ObjectBench } from './object-bench.ts';
import './object-bench.css';

const benches = new WeakMap<WorkSession, ObjectBench>();

/** A work has one bench for as long as it is open, so putting the bench away loses nothing. */
export function benchOf(session: WorkSession, closing: AbortSignal): ObjectBench {
  const bench = benches.get(session) ?? new ObjectBench(session, closing);
  benches.set(session, bench);
  return bench;
}
