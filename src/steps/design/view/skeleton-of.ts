import { locale } from '../../../platform/ui/settings.ts';
import { noAnswer } from '../../../platform/workers/job-runner.ts';
import { sandboxRunner } from '../../../runs/browser/sandbox-runner.ts';
import type { SkeletonJobs } from '../jobs.ts';
import type { Design } from '../model/design.ts';
import { needsTrying, writeSkeleton } from '../model/skeleton.ts';

const jobs = sandboxRunner<SkeletonJobs>();

/** Most designs have only plain values, and their skeleton need not wait for the engine. */
export async function skeletonOf(design: Design): Promise<string> {
  const request = { design, locale: locale.value };
  const tried = needsTrying(design) ? await jobs.run('skeleton', request).catch(noAnswer) : undefined;
  return tried ?? writeSkeleton(design, request.locale);
}
