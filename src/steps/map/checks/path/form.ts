import {
  choice,
  code,
  flag,
  number,
  optional,
  optionsOf,
  type Control,
} from '../../../kit/forms/controls.ts';
import { pathFormText as words, goalKindText, shortestText } from './form-words.ts';
import { cellText, readMap, isFree, isOnMap, type Cell } from '../../../../maps/grid.ts';
import { asCell, asString, asRows, writeRows } from '../../../../packs/unknown-values.ts';
import { t } from '../../../../platform/ui/settings.ts';
import { textBox } from '../../../kit/forms/text-box.ts';
import { form, together, list, rarely } from '../../../kit/forms/lists.ts';
import { mapRows } from '../../../kit/forms/map-controls.ts';
import { FIRST_MAP } from '../../../../maps/blank-map.ts';
import { checkFormText } from '../../../kit/words/check-forms.ts';
import type { CheckForm } from '../../../kit/step-form.ts';

/** What is not yet a tile is kept as it was typed. */
function tile(label: string, isAllowed: (cell: Cell) => boolean, refusal: string): Control {
  return (field) => {
    const cell = asCell(field.value);
    const errorOf = (tile: Cell): string | undefined => (isAllowed(tile) ? undefined : refusal);
    const error = cell ? errorOf(cell) : t(words.notATile);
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

function pathCheckForm(): Control {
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
      shortest: choice(t(words.shortest), [
        { value: undefined, label: t(words.anyLength) },
        ...optionsOf(shortestText),
      ]),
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

export const checkForm: CheckForm = {
  name: words.name,
  help: words.help,
  control: pathCheckForm,
};
