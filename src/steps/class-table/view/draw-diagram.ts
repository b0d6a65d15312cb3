import { diagramOf } from '../model/diagram-model.ts';
import type { ClassTable } from '../model/table.ts';
import { classEditorText } from '../words/class-editor.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { backgroundRunner } from '../../../platform/workers/background-runner.ts';
import { noAnswer } from '../../../platform/workers/job-runner.ts';
import type { DiagramJobs } from './diagram-worker.ts';

const TIME_LIMIT_MS = 30_000;

const jobs = backgroundRunner<DiagramJobs>(
  TIME_LIMIT_MS,
  () => new Worker(new URL('./diagram-worker.ts', import.meta.url), { type: 'module' }),
);

/** Most keystrokes change nothing that is drawn. */
let latest: { key: string; svg: string } | undefined;

/** The table's diagram as an SVG document. A Worker lays it out, since a large one would hold up typing. */
export async function drawDiagram(table: ClassTable): Promise<string> {
  const diagram = diagramOf(table);
  const key = JSON.stringify(diagram);
  if (latest?.key === key) return latest.svg;
  const svg = await jobs.run('draw', diagram).catch(noAnswer);
  if (svg === undefined) throw refusal(classEditorText.diagramFailed);
  latest = { key, svg };
  return svg;
}

export function svgElement(svg: string): Element {
  return new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
}
