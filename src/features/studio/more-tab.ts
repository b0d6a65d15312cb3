import { nothing } from 'lit';
import { mapFormText } from '../../steps/map/words/studio-maps.ts';
import { stepText } from './words/step.ts';
import { pathsUnder, stepYaml } from '../../packs/editing/draft-files.ts';
import { asStrings } from '../../packs/editing/loose.ts';
import { stepFilesOf, stepIdsOf } from '../../packs/editing/step-files.ts';
import { shownIn } from '../../packs/editing/texts.ts';
import { readField } from '../../packs/editing/yaml-edit.ts';
import { t } from '../../platform/ui/settings.ts';
import { choice, flag, keys, tick, ticks, type Control, type Options } from '../../steps/kit/forms/controls.ts';
import { filesSection, wordsSection } from './files-section.ts';
import { form, rarely } from '../../steps/kit/forms/lists.ts';
import { endsOf, optionalMap } from './map-forms.ts';
import type { StepView } from './step-view.ts';

function startOptions({ draft: { files, language }, step }: StepView): Options {
  const ids = stepIdsOf(files);
  const earlier = ids.slice(0, ids.indexOf(step.id)).map((id) => stepFilesOf(files, id));
  const titleOf = (id: string): string => shownIn(readField(files, stepYaml(id), ['title']), language);
  const hasSketch = step.kind === 'code' && earlier.some(({ kind }) => kind === 'sketch');
  return [
    [undefined, t(stepText.fromStarter)],
    ...(hasSketch ? [['design', t(stepText.fromDesign)] as const] : []),
    ...earlier
      .filter(({ kind }) => kind === step.kind)
      .map(({ id }) => [id, t(stepText.fromStep, { title: titleOf(id) })] as const),
  ];
}

const goal: Control = (field) => [
  tick(t(stepText.showsGoal), field.value !== false, (isOn) => field.set(isOn ? undefined : false)),
  field.value === false ? nothing : keys(t(stepText.goalKeys))(field),
];

/** The programs that could load before an answer: all but the steps' own answers. */
function supportControl({ draft: { files }, step, fields }: StepView): Control {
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
        paths.map((path) => [path, path]),
      )
    : () => nothing;
}

export function moreTab(view: StepView): unknown {
  const { draft, step, fields } = view;
  const settings = form({
    ...(step.kind !== 'predict' && { startFrom: choice(t(stepText.startFrom), startOptions(view)) }),
    ...(step.kind === 'code' && {
      goal,
      open: flag(t(stepText.open)),
      map: optionalMap(t(mapFormText.stepMap), endsOf(view)),
    }),
    ...(step.ending !== 'yaml' && { support: supportControl(view) }),
  });
  const files = (): unknown => filesSection(view, pathsUnder(draft.files, step.id), `${step.id}/`);
  return [settings(fields), wordsSection(fields.at('words')), rarely(files, t(stepText.asFiles))(fields)];
}
