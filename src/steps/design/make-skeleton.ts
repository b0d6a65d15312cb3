import type { Sandbox } from '../../../sandbox/sandbox.ts';
import type { Locale } from '../../platform/i18n/locale.ts';
import type { Design } from './model/design.ts';
import { runningValues } from './model/running-values.ts';
import { writeSkeleton } from './model/skeleton.ts';
import { runsIn } from './run-for-output.ts';

/** A design's skeleton, with every initial value that runs. */
export async function makeSkeleton(
  sandbox: Sandbox,
  { design, locale }: { design: Design; locale: Locale },
): Promise<string> {
  return writeSkeleton(design, locale, await runningValues(design, runsIn(sandbox)));
}
