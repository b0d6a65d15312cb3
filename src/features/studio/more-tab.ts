import { nothing } from 'lit';
import { stepText } from './words/step.ts';
import { pathsUnder, stepYaml } from '../../packs/editing/draft-files.ts';
import { asStrings } from '../../packs/unknown-values.ts';
import { stepIdsOf } from '../../packs/editing/step-files.ts';
import { shownIn } from '../../packs/editing/texts.ts';
import { readField } from '../../packs/editing/yaml-edit.ts';
import { t } from '../../platform/ui/settings.ts';
import { choice, flag, ticks, type Control, type Options } from '../../steps/kit/forms/controls.ts';
import { filesSection, wordsSection } from './files-section.ts';
import { form, rarely } from '../../steps/kit/forms/lists.ts';
import { stepFilesOf } from './model/step-files.ts';
import { pointsControl } from './points-controls.ts';
import type { StudioStep } from './forms.ts';
import { FORMAT_WITH_PRACTICE } from '../../packs/limits.ts';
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

const practiceControl: Control = (field) => flag(t(stepText.practice))(field.inFormat(FORMAT_WITH_PRACTICE));

function helpsWithControl({ draft: { files, language }, step }: StudioStep): Control {
  const options = stepIdsOf(files)
    .filter((id) => id !== step.id)
    .map((id) => ({ value: id, label: shownIn(readField(files, stepYaml(id), ['title']), language) }));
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
    practice: practiceControl,
    ...((fields.at('practice').value === true || asStrings(fields.at('helpsWith').value).length > 0) && {
      helpsWith: helpsWithControl(view),
    }),
    ...view.form.settings?.(view),
    ...(view.form.runs && { support: supportControl(view) }),
  });
  const files = (): unknown => filesSection(view, pathsUnder(draft.files, step.id), `${step.id}/`);
  return [settings(fields), wordsSection(fields.at('words')), rarely(files, t(stepText.asFiles))(fields)];
}
