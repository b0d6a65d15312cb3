import { html, nothing } from 'lit';
import { Copy } from 'lucide';
import { mapFormText } from '../../steps/map/words/studio-maps.ts';
import { partText } from './words/proof.ts';
import { stepText } from './words/step.ts';
import { fileText, withFile, withoutFiles } from '../../packs/editing/draft-files.ts';
import { asString } from '../../packs/editing/loose.ts';
import { addAlternative, addMistake, mistakePaths, removeMistake } from './model/steps.ts';
import { stepFilesOf } from '../../packs/editing/step-files.ts';
import { shownIn } from '../../packs/editing/texts.ts';
import { button, withCode } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { answerEditor } from './answer-editor.ts';
import { checksSection } from './checks-section.ts';
import { code, keys, painter, text } from '../../steps/kit/forms/controls.ts';
import type { Field } from '../../steps/kit/forms/field.ts';
import { fileEditor } from '../../steps/kit/forms/file-editor.ts';
import { addButton, fold, form, removeButton, section } from '../../steps/kit/forms/lists.ts';
import { rolesSection } from './rubric-forms.ts';
import type { StepView } from './step-view.ts';
import { textBox } from '../../steps/kit/forms/text-box.ts';

export function solutionTab(view: StepView): unknown {
  const { step, fields } = view;
  if (step.kind === 'predict') {
    const ask = form({
      value: code(t(stepText.askValue), { help: t(stepText.askValueHelp) }),
      keys: keys(t(stepText.askKeys)),
    });
    return [
      section(
        t(stepText.program),
        t(stepText.programHelp),
        answerEditor(view, step.solution, t(stepText.program)),
      ),
      ask(fields.at('ask')),
    ];
  }
  return [
    step.kind === 'map'
      ? section(
          t(stepText.program),
          t(mapFormText.program),
          fileEditor(view.draft, `${step.id}/program.js`, t(stepText.program), () => view.run(step.solution)),
        )
      : nothing,
    section(t(partText.solution), undefined, answerEditor(view, step.solution, t(partText.solution))),
    step.kind === 'classes' ? rolesSection(fields.at('roles')) : nothing,
    checksSection(view),
  ];
}

export function starterTab(view: StepView): unknown {
  const { draft, step } = view;
  const name = t(step.kind === 'classes' ? stepText.template : partText.starter);
  const copy = (): void =>
    draft.change((files) => withFile(files, step.starter, fileText(files, step.solution) ?? ''));
  return section(name, t(stepText.starterHelp), [
    answerEditor(view, step.starter, name),
    html`<div>${button(t(stepText.copySolution), copy, { icon: Copy })}</div>`,
  ]);
}

function wrongPrediction(answer: Field, asksValue: boolean): unknown {
  return asksValue
    ? textBox(t(stepText.wrongValue), asString(answer.value), (typed) => answer.type(typed), { isCode: true })
    : painter(false)(answer);
}

function mistakesSection(view: StepView): unknown {
  const { draft, step, fields } = view;
  const mistakes = fields.at('mistakes');
  const paths = mistakePaths(draft.files, step.id);
  const one = (mistake: Field, index: number): unknown => {
    const name = t(partText.mistake, { number: index + 1 });
    const isOpen = view.opened === mistake.key;
    return fold({
      name,
      heading: html`<span class="grow"
        ><b>${name}</b
        ><span class="muted small"
          >${withCode(shownIn(mistake.at('message').value, draft.language))}</span
        ></span
      >`,
      isOpen,
      toggle: () => (view.opened = isOpen ? undefined : mistake.key),
      tools: removeButton(name, () => draft.change((files) => removeMistake(files, step.id, index))),
      content: () => [
        text(t(stepText.mistakeMessage), { rows: 2 })(mistake.at('message')),
        step.kind === 'predict'
          ? wrongPrediction(mistake.at('answer'), fields.at('ask', 'value').value !== undefined)
          : answerEditor(view, paths[index] ?? '', name),
      ],
    });
  };
  const add = (): void => {
    draft.change((files) => addMistake(files, step.id));
    view.opened = mistakes.items.at(-1)?.key;
  };
  const help = t(step.kind === 'predict' ? stepText.wrongPredictionsHelp : stepText.mistakesHelp);
  return section(t(stepText.mistakes), help, [
    mistakes.items.map(one),
    addButton(t(stepText.addMistake), add),
  ]);
}

function alternativesSection(view: StepView): unknown {
  const { draft, step } = view;
  const one = (path: string, index: number): unknown => {
    const name = t(partText.alternative, { number: index + 1 });
    const isOpen = view.opened === path;
    return fold({
      name,
      heading: html`<b>${name}</b>`,
      isOpen,
      toggle: () => (view.opened = isOpen ? undefined : path),
      tools: removeButton(name, () => draft.change((files) => withoutFiles(files, [path]))),
      content: () => answerEditor(view, path, name),
    });
  };
  const add = (): void => {
    draft.change((files) => addAlternative(files, step.id));
    view.opened = stepFilesOf(draft.files, step.id).alternatives.find(
      (path) => !step.alternatives.includes(path),
    );
  };
  return section(t(stepText.alternatives), t(stepText.alternativesHelp), [
    step.alternatives.map(one),
    addButton(t(stepText.addAlternative), add),
  ]);
}

export function otherAnswersTab(view: StepView): unknown {
  return [mistakesSection(view), view.step.kind === 'predict' ? nothing : alternativesSection(view)];
}
