import type { Fitting } from '../model/diagram-fit.ts';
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

/** The table's whole diagram as an SVG document. A Worker lays it out, since a large one would hold up the page. */
export async function drawDiagram(table: ClassTable): Promise<string> {
  const svg = await jobs.run('draw', diagramOf(table)).catch(noAnswer);
  if (svg === undefined) throw refusal(classEditorText.diagramFailed);
  return svg;
}

export interface Drawing {
  readonly svg: Element;
  readonly width: number;
  readonly height: number;
  readonly hasMembers: boolean;
}

export async function drawToFit(fitting: Fitting): Promise<Drawing> {
  const drawn = await jobs.run('fit', fitting).catch(noAnswer);
  if (!drawn) throw refusal(classEditorText.diagramFailed);
  const svg = svgElement(drawn.svg);
  const [width, height] = [Number(svg.getAttribute('width')), Number(svg.getAttribute('height'))];
  return { svg, width, height, hasMembers: drawn.hasMembers };
}

export function svgElement(svg: string): Element {
  return new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
}
