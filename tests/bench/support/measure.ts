import { readFileSync } from 'node:fs';
import { childrenOf } from '../../unit/support/processes.ts';

/** The median time of some rounds, in milliseconds, with the last round's result. */
export async function median(rounds, work) {
  const times = [];
  let result;
  for (let round = 0; round < rounds; round++) {
    const start = performance.now();
    result = await work();
    times.push(performance.now() - start);
  }
  return { ms: percentile(times, 50), result };
}

export function percentile(values, rank) {
  return values.toSorted((a, b) => a - b)[Math.ceil((rank / 100) * values.length) - 1];
}

/** Prints figures one a line, under a title. */
export function report(title, figures) {
  const round = (value) =>
    typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value;
  const lines = Object.entries(figures).map(([name, value]) => `  ${name}: ${round(value)}`);
  process.stdout.write(`\n${title}\n${lines.join('\n')}\n`);
}

/** Of a process and its children. Their mapped files, which are Node itself, are in memory once. Only on Linux. */
export function peakMemoryMb(pid) {
  const mb = (id, name) =>
    Number(new RegExp(`${name}:\\s*(\\d+)`).exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]) / 1024;
  return childrenOf(pid).reduce((sum, id) => sum + mb(id, 'VmHWM') - mb(id, 'RssFile'), mb(pid, 'VmHWM'));
}

/** Of all the process's threads, or of one. Only on Linux. */
export function processorSeconds(pid, thread = undefined) {
  const path = thread ? `/proc/${pid}/task/${thread}/stat` : `/proc/${pid}/stat`;
  const [user, system] = readFileSync(path, 'utf8').split(') ')[1].split(' ').slice(11, 13);
  return (Number(user) + Number(system)) / 100;
}
