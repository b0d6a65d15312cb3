import { diagramOf, type Diagram } from '../model/diagram-model.ts';
import type { ClassTable } from '../model/table.ts';
import { classEditorText } from '../words/class-editor.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { WorkerClient } from '../../../platform/workers/worker-client.ts';

const TIME_LIMIT_MS = 30_000;

const client = new WorkerClient<Diagram, string>(
  () => new Worker(new URL('./diagram-worker.ts', import.meta.url), { type: 'module' }),
  TIME_LIMIT_MS,
);

/** Most keystrokes change nothing that is drawn. */
let latest: { key: string; svg: string } | undefined;

/** The table's diagram as an SVG document. A Worker lays it out, since a large one would hold up typing. */
export async function drawDiagram(table: ClassTable): Promise<string> {
  const diagram = diagramOf(table);
  const key = JSON.stringify(diagram);
  if (latest?.key === key) return latest.svg;
  const outcome = await client.ask(diagram);
  if ('failure' in outcome) throw refusal(classEditorText.diagramFailed);
  latest = { key, svg: outcome.reply };
  return outcome.reply;
}

export function svgElement(svg: string): Element {
  return new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
}
