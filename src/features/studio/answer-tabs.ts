import { html, nothing } from 'lit';
import { Copy } from 'lucide';
import { partText } from './words/proof.ts';
import { stepText } from './words/step.ts';
import { fileText, withFile, withoutFiles } from '../../packs/editing/draft-files.ts';
import { addAlternative, addMistake, mistakePaths, removeMistake } from './model/steps.ts';
import { shownIn } from '../../packs/editing/texts.ts';
import { button, withCode } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { answerEditor } from './answer-editor.ts';
import { checksSection } from './checks-section.ts';
import { text } from '../../steps/kit/forms/controls.ts';
import type { Field } from '../../steps/kit/forms/field.ts';
import { addButton, fold, removeButton, section } from '../../steps/kit/forms/lists.ts';
import { stepFilesOf } from './model/step-files.ts';
import type { StudioStep } from './forms.ts';

export function solutionTab(view: StudioStep): unknown {
  const { step, form } = view;
  const name = t(form.labels?.solution ?? partText.solution);
  const help = form.labels?.solutionHelp;
  return [
    form.aboveSolution?.(view),
    section(name, help && t(help), answerEditor(view, step.solution, name)),
    form.belowSolution?.(view),
    step.kind.checks.length > 0 ? checksSection(view) : nothing,
  ];
}

export function starterTab(view: StudioStep): unknown {
  const { draft, step } = view;
  const name = t(view.form.labels?.starter ?? partText.starter);
  const copy = (): void =>
    draft.change((files) => withFile(files, step.starter, fileText(files, step.solution) ?? ''));
  return section(name, t(stepText.starterHelp), [
    answerEditor(view, step.starter, name),
    html`<div>${button(t(stepText.copySolution), copy, { icon: Copy })}</div>`,
  ]);
}

function mistakesSection(view: StudioStep): unknown {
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
      toggle: () => {
        view.opened = isOpen ? undefined : mistake.key;
      },
      tools: removeButton(name, () => draft.change((files) => removeMistake(files, step.id, index))),
      content: () => [
        text(t(stepText.mistakeMessage), { rows: 2 })(mistake.at('message')),
        view.form.writtenAnswer?.(view)(mistake.at('answer')) ?? answerEditor(view, paths[index] ?? '', name),
      ],
    });
  };
  const add = (): void => {
    draft.change((files) => addMistake(files, step.id));
    view.opened = mistakes.items.at(-1)?.key;
  };
  const help = t(view.form.labels?.mistakesHelp ?? stepText.mistakesHelp);
  return section(t(stepText.mistakes), help, [
    mistakes.items.map(one),
    addButton(t(stepText.addMistake), add),
  ]);
}

function alternativesSection(view: StudioStep): unknown {
  const { draft, step } = view;
  const one = (path: string, index: number): unknown => {
    const name = t(partText.alternative, { number: index + 1 });
    const isOpen = view.opened === path;
    return fold({
      name,
      heading: html`<b>${name}</b>`,
      isOpen,
      toggle: () => {
        view.opened = isOpen ? undefined : path;
      },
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

export function otherAnswersTab(view: StudioStep): unknown {
  return [mistakesSection(view), view.step.kind.files.answerOfText ? nothing : alternativesSection(view)];
}
