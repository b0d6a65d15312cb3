import { readdirSync, readFileSync } from 'node:fs';

/** A process's state and its parent's id, or nothing once it has gone. */
function statusOf(id) {
  try {
    return readFileSync(`/proc/${id}/stat`, 'utf8').split(') ')[1].split(' ');
  } catch {
    return [];
  }
}

/** Only on Linux. */
export function childrenOf(pid) {
  const ids = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  return ids.filter((id) => statusOf(id)[1] === String(pid)).map(Number);
}

/** Only on Linux. */
export function isRunning(pid) {
  return ![undefined, 'Z'].includes(statusOf(pid)[0]);
}
