import '../../../platform/polyfills.ts';
import type { Diagram } from '../model/diagram-model.ts';
import { toSvg } from '../model/diagram-svg.ts';
import { serveJobsToPage } from '../../../platform/workers/serve-jobs.ts';

const DIAGRAM_JOBS = { draw: (diagram: Diagram) => toSvg(diagram) };

export type DiagramJobs = typeof DIAGRAM_JOBS;

serveJobsToPage([DIAGRAM_JOBS]);
