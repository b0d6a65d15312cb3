import '../../../platform/polyfills.ts';
import { fitDiagram, type Fitting } from '../model/diagram-fit.ts';
import type { Diagram } from '../model/diagram-model.ts';
import { svgOf, toSvg } from '../model/diagram-svg.ts';
import { serveJobsToPage } from '../../../platform/workers/serve-jobs.ts';

const DIAGRAM_JOBS = {
  draw: (diagram: Diagram) => toSvg(diagram),
  fit: (fitting: Fitting) => {
    const { layout, hasMembers } = fitDiagram(fitting);
    return { svg: svgOf(layout), hasMembers };
  },
};

export type DiagramJobs = typeof DIAGRAM_JOBS;

serveJobsToPage([DIAGRAM_JOBS]);
