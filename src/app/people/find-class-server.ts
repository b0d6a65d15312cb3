import { callServer } from '../../features/classroom/api/call-server.ts';
import { hasClassServer } from '../../features/classroom/join/class-server.ts';
import { hasRelay } from '../../features/online/has-relay.ts';

const RETRY_MS = 10_000;

/** A file host says that it has no relay, and is then not sent a request that it could only refuse. */
export async function findClassServer(): Promise<void> {
  try {
    if (await hasRelay()) hasClassServer.value = (await callServer('serverInfo', {})).keepsClasses;
  } catch {
    // A server that is away, or cannot keep classes now, may be put right.
    setTimeout(() => void findClassServer(), RETRY_MS);
  }
}
