import '../platform/polyfills.ts';
import { LANGUAGE_JOBS } from '../language/jobs.ts';
import { serveJobsToPage } from '../platform/workers/serve-jobs.ts';
import type { WorkerRole } from '../platform/workers/site-worker.ts';
import { RUN_JOBS } from '../runs/jobs.ts';
import type { LiveReply, LiveRequest } from '../runs/live/protocol.ts';
import { serveLive } from '../runs/live/serve-live.ts';
import { CLASS_TABLE_JOBS } from '../steps/class-table/jobs.ts';
import { DESIGN_JOBS, SKELETON_JOBS } from '../steps/design/jobs.ts';
import { STEP_JOBS } from '../steps/jobs.ts';
import { MAP_JOBS } from '../steps/map/jobs.ts';

const ROLES: Record<WorkerRole, () => void> = {
  live() {
    const send = (reply: LiveReply): void => postMessage(reply);
    const serve = serveLive(send, () => send('prepared'));
    onmessage = ({ data }: MessageEvent<LiveRequest>) => void serve(data).catch(reportError);
  },
  jobs: () =>
    serveJobsToPage([
      LANGUAGE_JOBS,
      RUN_JOBS,
      STEP_JOBS,
      CLASS_TABLE_JOBS,
      DESIGN_JOBS,
      SKELETON_JOBS,
      MAP_JOBS,
    ]),
};

ROLES[self.name as WorkerRole]();
