import { tableOfCode } from '../steps/class-table/model/from-code.ts';
import { findDrift, type DriftRequest } from '../steps/design/model/drift.ts';
import type { JobRequest } from '../platform/workers/job-protocol.ts';
import type { LiveRequest } from '../runs/live/protocol.ts';
import { serveLive } from '../runs/live/serve-live.ts';
import { serveJobs } from '../platform/workers/serve-jobs.ts';
import { assist } from '../language/assist/assist.ts';
import { findMistakes } from '../language/mistakes/find-mistakes.ts';
import { answerWith } from '../platform/workers/worker-client.ts';

/** These share the parser and the engine, so they share one script. A Worker's name says which it is. */
const ROLES = {
  live(): void {
    const serve = serveLive((update) => postMessage(update));
    onmessage = ({ data }: MessageEvent<LiveRequest>) => void serve(data).catch(reportError);
  },
  jobs(): void {
    const serve = serveJobs((reply) => postMessage(reply));
    onmessage = ({ data }: MessageEvent<JobRequest>) => void serve(data);
  },
  assist: () => answerWith(assist),
  mistakes: () => answerWith(findMistakes),
  drift: () => answerWith(({ design, source }: DriftRequest) => findDrift(design, source)),
  classes: () => answerWith((source: string) => tableOfCode(source)),
};

export type Role = keyof typeof ROLES;

ROLES[self.name as Role]();
