import { html } from 'lit';
import { goalKindText, mapFormText as words, shortestText } from '../../steps/map/words/studio-maps.ts';
import { checkFormText } from '../../steps/kit/words/check-forms.ts';
import { namedEnds, type Ends } from '../../maps/first-trip.ts';
import { cellText, isFree, isOnMap, readMap, type Cell, type GridMap } from '../../maps/grid.ts';
import { asCell, asRows, asString, writeRows } from '../../packs/editing/loose.ts';
import { FIRST_MAP } from '../../packs/editing/new-check.ts';
import { sourceOf } from '../../packs/editing/sources.ts';
import '../../steps/map/view/ap-map-editor.ts';
import { t } from '../../platform/ui/settings.ts';
import { code, flag, number, optional, choice, optionsOf, type Control } from '../../steps/kit/forms/controls.ts';
import { form, list, rarely, together } from '../../steps/kit/forms/lists.ts';
import type { StepView } from './step-view.ts';
import { textBox } from '../../steps/kit/forms/text-box.ts';

/** The start and the goal that the step's program names. */
export function endsOf({ draft, step }: StepView): Ends {
  return namedEnds(sourceOf(draft.files, step, step.solution, draft.language).text);
}

export function mapEditor(map: GridMap | undefined, write: (map: GridMap) => void, ends: Ends): unknown {
  return html`<ap-map-editor
    .map=${map}
    .ends=${ends}
    @change=${({ detail }: CustomEvent<GridMap>) => write(detail)}
  ></ap-map-editor>`;
}

function mapRows(ends: Ends): Control {
  return (field) => mapEditor(readMap(asRows(field.value)), (map) => field.type(writeRows(map)), ends);
}

/** What is not yet a tile is kept as it was typed. */
function tile(label: string, isAllowed: (cell: Cell) => boolean, refusal: string): Control {
  return (field) => {
    const cell = asCell(field.value);
    const error = cell ? (isAllowed(cell) ? undefined : refusal) : t(words.notATile);
    const write = (typed: string): void => field.type(asCell(typed) ?? typed);
    return textBox(label, cell ? cellText(cell) : asString(field.value), write, { isCode: true, error });
  };
}

const route: Control = (field) => {
  const map = readMap(asRows(field.at('map').value)) ?? [];
  return form({
    map: mapRows(['start', 'goal'].map((end) => asCell(field.at(end).value))),
    start: tile(t(words.start), (cell) => isFree(map, cell), t(words.badStart)),
    goal: tile(t(words.goal), (cell) => isOnMap(map, cell), t(words.badGoal)),
    looksAtMost: number(t(words.looksAtMost)),
  })(field);
};

export function optionalMap(label: string, ends: Ends = []): Control {
  return optional(label, writeRows(FIRST_MAP), mapRows(ends));
}

export function pathCheckForm(): Control {
  const first = {
    map: writeRows(FIRST_MAP),
    start: [0, 0],
    goal: [FIRST_MAP.length - 1, FIRST_MAP.length - 1],
  };
  const random = form({
    count: number(t(words.count), 20),
    size: number(t(words.size), 14),
    goals: choice(t(words.goals), optionsOf(goalKindText)),
  });
  return together(
    form({
      shortest: choice(t(words.shortest), [[undefined, t(words.anyLength)], ...optionsOf(shortestText)]),
      nearest: flag(t(words.nearest)),
      random: optional(t(words.random), { goals: 'reachable' }, random),
      routes: list(
        { nameOf: (number) => t(words.route, { number }), add: t(words.addRoute), first },
        () => route,
      ),
    }),
    rarely(
      form({
        name: code(t(checkFormText.functionName), { placeholder: 'CautaDrum' }),
        unit: number(t(words.unit), 1),
        seed: number(t(checkFormText.seed), 1),
      }),
    ),
  );
}
