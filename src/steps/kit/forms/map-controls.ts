import { html } from 'lit';
import { optional, type Control } from './controls.ts';
import '../../../workbench/map/ap-map-editor.ts';
import type { StepEditing } from './step-editing.ts';
import { namedEnds, type Ends } from '../../../maps/first-trip.ts';
import { draftSource } from '../../../packs/editing/sources.ts';
import type { GridMap } from '../../../../sandbox/program.ts';
import { readMap } from '../../../maps/grid.ts';
import { asRows, writeRows } from '../../../packs/unknown-values.ts';
import { FIRST_MAP } from '../../../maps/blank-map.ts';

/** The start and the goal that the step's program names. */
export function endsOf({ draft, step }: StepEditing): Ends {
  return namedEnds(draftSource(draft.files, step, step.solution, draft.language).text);
}

export function mapEditor(map: GridMap | undefined, write: (map: GridMap) => void, ends: Ends): unknown {
  return html`<ap-map-editor
    .map=${map}
    .ends=${ends}
    @change=${({ detail }: CustomEvent<GridMap>) => write(detail)}
  ></ap-map-editor>`;
}

export function mapRows(ends: Ends): Control {
  return (field) => mapEditor(readMap(asRows(field.value)), (map) => field.type(writeRows(map)), ends);
}

export function optionalMap(label: string, ends: Ends = []): Control {
  return optional(label, writeRows(FIRST_MAP), mapRows(ends));
}
