import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { names, text, type Control } from '../kit/forms/controls.ts';
import { Field } from '../kit/forms/field.ts';
import { rubricText as words } from './words/studio-rubric.ts';
import './view/ap-class-editor.ts';
import type { ClassTable } from './model/table.ts';
import type { StepEditing } from '../kit/forms/step-editing.ts';
import { fileText, PACK_YAML } from '../../packs/editing/draft-files.ts';
import { tableIn, withTable } from './table-file.ts';
import { fileEditor } from '../kit/forms/file-editor.ts';
import { form, named, section, rarely } from '../kit/forms/lists.ts';
import { t } from '../../platform/ui/settings.ts';
import type { StepForm } from '../kit/step-form.ts';
import { classOfferText, classFormText } from './words/offers.ts';

/** The class editor takes any table but its own for a change from outside, and drops the cell being typed. */
let shown: { readonly path: string; readonly text?: string; readonly table?: ClassTable } | undefined;

function tableEditor({ draft }: StepEditing, path: string, label: string): unknown {
  const text = fileText(draft.files, path);
  if (shown?.path !== path || shown.text !== text) shown = { path, text, table: tableIn(draft.files, path) };
  const write = ({ detail: table }: CustomEvent<ClassTable | undefined>): void => {
    if (!table) return;
    draft.change((files) => withTable(files, path, table), path);
    shown = { path, text: fileText(draft.files, path), table };
  };
  if (!shown.table) return fileEditor(draft, path, label);
  return keyed(
    path,
    html`<ap-class-editor .table=${shown.table} .name=${label} @change=${write}></ap-class-editor>`,
  );
}

/** A step's own roles, and under them those that the pack gives to all its steps. */
function rolesSection(roles: Field): unknown {
  const role = (id: string): Control =>
    form({ names: names(t(words.roleNames, { id })), question: text(t(words.roleQuestion)) });
  const all = named(t(words.addRole), (name) => ({ names: [name], question: '' }), role);
  const shared = new Field(roles.draft, PACK_YAML, ['roles']);
  return section(t(words.roles), t(words.rolesHelp), [all(roles), rarely(all, t(words.packRoles))(shared)]);
}

export const stepForm: StepForm = {
  offers: [classOfferText.classes],
  runs: false,
  labels: { starter: classFormText.template },
  answerEditor: tableEditor,
  belowSolution: ({ fields }) => rolesSection(fields.at('roles')),
};
