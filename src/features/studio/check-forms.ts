import { triggerText } from '../../steps/design/words/design.ts';
import { checkFormText as words } from '../../steps/kit/words/check-forms.ts';
import { aspectText, constructNameText, valueTypeText } from '../../steps/kit/words/forms.ts';
import { mapFormText } from '../../steps/map/words/studio-maps.ts';
import type { Check } from '../../packs/schema.ts';
import { fileText } from '../../packs/editing/draft-files.ts';
import { asString } from '../../packs/editing/loose.ts';
import { namedPath } from '../../packs/editing/step-files.ts';
import { t } from '../../platform/ui/settings.ts';
import {
  choice,
  code,
  games,
  keys,
  names,
  number,
  numbers,
  optional,
  optionalChoice,
  optionsOf,
  screen,
  text,
  ticks,
  value,
  type Control,
} from '../../steps/kit/forms/controls.ts';
import { fileEditor } from '../../steps/kit/forms/file-editor.ts';
import { form, list, named, rarely, together } from '../../steps/kit/forms/lists.ts';
import { optionalMap, pathCheckForm } from './map-forms.ts';
import { rolesCheckForm, tableCheckForm } from './rubric-forms.ts';

/** The name of one of the pack's programs, with the program under it. */
function program(label: string, stepId: string, help: string): Control {
  return (field) => {
    const { draft } = field;
    const name = asString(field.value);
    const path = namedPath(draft.files, stepId, name);
    const isThere = fileText(draft.files, path) !== undefined;
    return [
      code(label, { help })(field),
      isThere || /^[\w-]+\.js$/.test(name) ? fileEditor(draft, path, label) : undefined,
    ];
  };
}

function startForm(): Record<string, Control> {
  return {
    seed: number(t(words.seed), 1),
    map: optionalMap(t(mapFormText.checkMap)),
    with: named(
      t(words.addStartValue),
      () => 0,
      (name) => value(t(words.startValue, { name }), 0),
    ),
  };
}

function playForm(): Control {
  const lines = list(
    { nameOf: (number) => t(words.line, { number }), add: t(words.addLine), first: '' },
    (name) => text(name),
  );
  return together(
    form({
      keys: keys(t(words.keys)),
      screen: screen(t(words.screen)),
      caption: optional(t(words.caption), '', text(t(words.captionText), { help: t(words.starHelp) })),
      console: optional(t(words.console), [''], lines),
    }),
    rarely(form({ answers: numbers(t(words.answers)), ...startForm() })),
  );
}

function sameForm(stepId: string): Control {
  const random = form({
    keys: keys(t(words.randomKeys)),
    count: number(t(words.gameCount), 20),
    length: number(t(words.gameLength), 20),
  });
  const generator = optional(
    t(words.generator),
    'games.js',
    program(t(words.fileName), stepId, t(words.generatorHelp)),
  );
  return together(
    form({
      keys: games(t(words.games)),
      random: optional(t(words.random), { keys: 'wasd' }, random),
      compare: ticks(t(words.compare), optionsOf(aspectText), ['screen']),
    }),
    rarely(form({ generator, ...startForm() })),
  );
}

function functionForm(): Control {
  const oneCase = form({
    call: code(t(words.call), { placeholder: 'Dublu(4)', help: t(words.callHelp) }),
    returns: value(t(words.returns)),
    before: code(t(words.before)),
    screen: screen(t(words.draws)),
  });
  return form({
    name: code(t(words.functionName)),
    cases: list(
      { nameOf: (number) => t(words.case, { number }), add: t(words.addCase), first: { call: '' } },
      () => oneCase,
    ),
  });
}

/** The fields that a kind of check has besides its title and message. */
export function checkForm(kind: Check['kind'], stepId: string): Control {
  const forms: Record<Check['kind'], () => Control> = {
    play: playForm,
    same: () => sameForm(stepId),
    function: functionForm,
    uses: () => form({ what: choice(t(words.construct), optionsOf(constructNameText)) }),
    painted: () => form({ screen: number(t(words.paintedNumber), 1), keys: keys(t(words.keys)) }),
    script: () =>
      form({
        file: program(t(words.fileName), stepId, t(words.scriptHelp)),
        cases: number(t(words.runs), 1),
        include: names(t(words.include)),
        messages: named(
          t(words.addMessage),
          () => '',
          (name) => text(name),
        ),
      }),
    screens: () =>
      form({
        atLeast: number(t(words.screenCount), 1),
        colours: number(t(words.colours)),
        like: screen(t(words.like)),
      }),
    keys: () => form({ keys: names(t(words.explainedKeys)), atLeast: number(t(words.keyCount), 1) }),
    variables: () =>
      form({
        atLeast: number(t(words.variableCount), 1),
        type: optionalChoice(t(words.variableType), optionsOf(valueTypeText)),
        rows: number(t(words.rows)),
        columns: number(t(words.columns)),
      }),
    actions: () => form({ atLeast: number(t(words.actionCount), 1) }),
    sketch: () =>
      form({
        atLeast: number(t(words.functionCount), 1),
        runs: optionalChoice(t(words.oneRuns), optionsOf(triggerText)),
      }),
    path: pathCheckForm,
    table: tableCheckForm,
    roles: () => rolesCheckForm,
  };
  return forms[kind]();
}
