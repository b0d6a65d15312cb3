import { nothing } from 'lit';
import { stepText } from './words/step.ts';
import { pathsUnder, stepYaml } from '../../packs/editing/draft-files.ts';
import { asStrings } from '../../packs/unknown-values.ts';
import { stepIdsOf } from '../../packs/editing/step-files.ts';
import { shownIn } from '../../packs/editing/texts.ts';
import { readField } from '../../packs/editing/yaml-edit.ts';
import { t } from '../../platform/ui/settings.ts';
import { choice, tick, ticks, type Control, type Options } from '../../steps/kit/forms/controls.ts';
import { filesSection, wordsSection } from './files-section.ts';
import { form, rarely } from '../../steps/kit/forms/lists.ts';
import { stepFilesOf } from './model/step-files.ts';
import { withPractice } from './model/steps.ts';
import { numberedTitle } from './fault-list.ts';
import { pointsControl } from './points-controls.ts';
import type { StudioStep } from './forms.ts';
import { FROM_PROJECT } from '../../packs/pack.ts';

function startOptions({ draft: { files, language }, step, form }: StudioStep): Options {
  const ids = stepIdsOf(files);
  const earlier = ids.slice(0, ids.indexOf(step.id)).map((id) => stepFilesOf(files, id));
  const titleOf = (id: string): string => shownIn(readField(files, stepYaml(id), ['title']), language);
  const fromProject = form.projectStart?.(earlier);
  return [
    { value: undefined, label: t(stepText.fromStarter) },
    ...(fromProject ? [{ value: FROM_PROJECT, label: t(fromProject) }] : []),
    ...earlier
      .filter(({ kind }) => kind === step.kind)
      .map(({ id }) => ({ value: id, label: t(stepText.fromStep, { title: titleOf(id) }) })),
  ];
}

/** The programs that could load before an answer: all but the steps' own answers. */
function supportControl({ draft: { files }, step, fields }: StudioStep): Control {
  const isAnswer = (path: string): boolean =>
    /(^|\/)((solution|starter|program)\.\w+$|mistakes\/|alternatives\/)/.test(path);
  const others = stepIdsOf(files).filter((id) => id !== step.id);
  const offered = Object.keys(files).filter(
    (path) =>
      path.endsWith(step.ending === 'pseudo' ? '.pseudo' : '.js') &&
      !isAnswer(path) &&
      !others.some((id) => path.startsWith(`${id}/`)),
  );
  const paths = [...new Set([...asStrings(fields.at('support').value), ...offered])];
  return paths.length > 0
    ? ticks(
        t(stepText.support),
        paths.map((path) => ({ value: path, label: path })),
      )
    : () => nothing;
}

function practiceControl({ draft, step }: StudioStep): Control {
  return ({ value }) =>
    tick(t(stepText.practice), value === true, (isOn) =>
      draft.change((files) => withPractice(files, step.id, isOn)),
    );
}

function helpsWithControl({ draft, step, fields }: StudioStep): Control {
  const { files } = draft;
  const isRequired = (id: string): boolean =>
    id !== step.id && readField(files, stepYaml(id), ['practice']) !== true;
  // A ticked one is listed whatever it is, so that it can be unticked.
  const ids = new Set([...stepIdsOf(files).filter(isRequired), ...asStrings(fields.at('helpsWith').value)]);
  const options = [...ids].map((id) => ({
    value: id,
    label: stepIdsOf(files).includes(id) ? numberedTitle(draft, id) : id,
  }));
  return ticks(t(stepText.helpsWith), options);
}

export function moreTab(view: StudioStep): unknown {
  const { draft, step, fields } = view;
  const settings = form({
    ...(step.kind.files.starter !== 'none' && {
      startFrom: choice(t(stepText.startFrom), startOptions(view)),
    }),
    ...((step.kind.checks.length === 0 || fields.at('points').value !== undefined) && {
      points: pointsControl('1'),
    }),
    practice: practiceControl(view),
    ...((fields.at('practice').value === true || asStrings(fields.at('helpsWith').value).length > 0) && {
      helpsWith: helpsWithControl(view),
    }),
    ...view.form.settings?.(view),
    ...(view.form.runs && { support: supportControl(view) }),
  });
  const files = (): unknown => filesSection(view, pathsUnder(draft.files, step.id), `${step.id}/`);
  return [settings(fields), wordsSection(fields.at('words')), rarely(files, t(stepText.asFiles))(fields)];
}
