import { html, nothing } from 'lit';
import { Paintbrush, Plus, Table } from 'lucide';
import { blankRows } from '../../packs/painting.ts';
import { checkFormText } from '../../steps/kit/words/check-forms.ts';
import { partText } from './words/proof.ts';
import { stepText } from './words/step.ts';
import { randomCheckIndex, typedIn, withoutRandomKeys } from './model/demonstration.ts';
import { asFields, asString, writeRows, type Fields } from '../../packs/unknown-values.ts';
import { newCheck } from '../../packs/editing/new-check.ts';
import { shownIn } from '../../packs/editing/texts.ts';
import { button, notice, withCode } from '../../platform/ui/parts.ts';
import { ledPicture } from '../../workbench/stage/led-picture.ts';
import { t } from '../../platform/ui/settings.ts';
import { text, tick } from '../../steps/kit/forms/controls.ts';
import { attempt } from '../../platform/ui/dialog.ts';
import { addRandomCheck } from './demonstrate.ts';
import type { Field } from '../../steps/kit/forms/field.ts';
import { fold, form, moveButtons, removeButton, section } from '../../steps/kit/forms/lists.ts';
import { chooseFrom } from './choose-from.ts';
import { checkRemarks, hiddenControl, pointsControl, worthNote } from './points-controls.ts';
import { checksIn } from './model/step-files.ts';
import { removeWithUndo } from './remove-with-undo.ts';
import type { StudioStep } from './forms.ts';
import type { CheckKind } from '../../packs/check-kind.ts';
import { FIRST_PACK_FORMAT } from '../../packs/limits.ts';
import { playCheck } from '../../steps/checks/play/check.ts';
import { sameCheck } from '../../steps/checks/same/check.ts';
import { codeStep } from '../../steps/code/kind.ts';
import { demandsView } from '../../steps/demands/demands-view.ts';
import { showCaseMaker } from './cases/ap-case-maker.ts';
import { caseText } from './words/cases.ts';

function addCheck(view: StudioStep, kind: CheckKind, first?: Fields): void {
  const checks = view.fields.at('checks');
  checks.inFormat(kind.fieldFormats?.kind ?? FIRST_PACK_FORMAT).add(newCheck(view.draft.files, kind, first));
  view.opened = checks.items.at(-1)?.key;
}

function chooseCheck(view: StudioStep): void {
  const { step, forms } = view;
  const choices = step.kind.checks.flatMap((kind) => {
    const form = forms.ofCheck(kind.name);
    if (!form || (kind.isOnlyForJavaScript && step.language !== 'javascript')) return [];
    return { name: t(form.name), help: t(form.help), act: () => addCheck(view, kind) };
  });
  chooseFrom(t(stepText.addCheck), choices);
}

function checkFold(view: StudioStep, check: Field, index: number): unknown {
  const checks = view.fields.at('checks');
  const given = asString(check.at('kind').value);
  const kind = view.forms.ofCheck(given);
  const name = t(partText.check, { number: index + 1 });
  const rows = kind?.picture?.(check);
  const isOpen = view.opened === check.key;
  const move = (to: number): void => {
    checks.move(index, to);
    view.opened = isOpen ? checks.at(to).key : undefined;
  };
  const remove = (): void => {
    checks.remove(index);
    view.opened = undefined;
  };
  return fold({
    name,
    heading: html`${rows && ledPicture(rows)}<span class="grow"
        ><b>${withCode(shownIn(check.at('title').value, view.draft.language))}</b
        ><span class="muted small"
          >${[index + 1, kind ? t(kind.name) : given, ...checkRemarks(check)].join(' · ')}</span
        ></span
      >`,
    isOpen,
    toggle: () => {
      view.opened = isOpen ? undefined : check.key;
    },
    tools: [moveButtons(name, index, checks.items.length, move), removeButton(name, remove)],
    summary: demandsView(asFields(check.value), { language: view.draft.language, isPictured: !!rows }),
    content: () => [
      form({
        title: text(t(checkFormText.title)),
        message: text(t(checkFormText.message), { isOptional: true }),
        points: pointsControl(),
        hidden: hiddenControl,
      })(check),
      kind?.control(view.step.id)(check),
    ],
  });
}

function stopRandomKeys(view: StudioStep): void {
  const { draft, step } = view;
  const checks = checksIn(draft.files, step.yaml);
  const files = withoutRandomKeys(draft.files, step.yaml);
  if (checksIn(files, step.yaml).length === checks.length) return draft.change(() => files);
  const name = shownIn(checks[randomCheckIndex(draft.files, step.yaml)]?.title, draft.language);
  removeWithUndo(draft, name, () => files);
}

function shortcuts(view: StudioStep): unknown {
  const { draft, step, runner } = view;
  const { width, height } = runner.latest.screen;
  const paint = (): void => addCheck(view, playCheck, { screen: writeRows(blankRows(width, height)) });
  const setRandom = (isOn: boolean): void =>
    isOn ? void attempt(() => addRandomCheck(view)) : stopRandomKeys(view);
  const makeCases = (): void => showCaseMaker(draft, step.id, typedIn(runner.run?.recording.inputs ?? []));
  return [
    tick(t(stepText.randomKeys), randomCheckIndex(draft.files, step.yaml) >= 0, setRandom),
    step.kind === codeStep ? button(t(caseText.title), makeCases, { icon: Table }) : nothing,
    button(t(stepText.paint), paint, { icon: Paintbrush }),
  ];
}

export function checksSection(view: StudioStep): unknown {
  const checks = view.fields.at('checks').items;
  const accepted = view.step.kind.checks;
  const worth = worthNote(checks);
  return section(
    t(stepText.checks),
    t(stepText.checksHelp),
    html`${accepted.includes(playCheck) && checks.length === 0 ? notice('info', t(stepText.noChecksYet)) : nothing}
      ${checks.map((check, index) => checkFold(view, check, index))}
      ${worth && html`<p class="muted small">${worth}</p>`}
      <div class="row studio-check-tools">
        ${accepted.includes(sameCheck) ? shortcuts(view) : nothing}${button(t(stepText.addCheck), () => chooseCheck(view), { icon: Plus })}
      </div>`,
  );
}
