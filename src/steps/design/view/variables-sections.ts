import { html, type TemplateResult } from 'lit';
import type { ActionPlan, VariablePlan } from '../model/design.ts';
import { DESIGN_LIMITS } from '../model/limits.ts';
import { nameFault, namesAbove } from '../model/names.ts';
import { isBlank } from '../model/rows.ts';
import { designText, variableExampleText, variablesText as text } from '../words/design.ts';
import { t } from '../../../platform/ui/settings.ts';
import { addButton, deleteButton, labelled, note, section, table, type FieldOptions } from './fields.ts';
import { listOf, type ListHost } from './list.ts';

export function variablesSection(host: ListHost): TemplateResult {
  const list = listOf(host, 'variables', { object: '', name: '', meaning: '', values: '', initial: '' });
  const cells = (plan: VariablePlan, index: number, row: string): TemplateResult => {
    const fault = isBlank(plan.name)
      ? undefined
      : nameFault(plan.name, namesAbove(host.design, 'variables', index));
    const cell = (name: keyof VariablePlan, more: Partial<FieldOptions> = {}): TemplateResult =>
      labelled({
        label: t(text[name]),
        value: plan[name],
        example: t(variableExampleText[name]),
        set: (value) => list.patch(index, { [name]: value }),
        ...more,
      });
    return html`<div class="design-card-head">
      <b class="design-number" aria-hidden="true">${index + 1}</b>
      <div class="design-cells">
        ${cell('object')} ${cell('name', { isCode: true, most: DESIGN_LIMITS.name, fault })} ${note(fault)}
        <div class="whole">${cell('meaning')}</div>
        ${cell('values')} ${cell('initial', { isCode: true, most: DESIGN_LIMITS.code })}
      </div>
      ${deleteButton(list, index, row)}
    </div>`;
  };
  return section(
    t(designText.variables),
    t(text.variablesLead),
    html`${table(list, 'design-card', (number) => t(designText.variable, { number }), cells)}
    ${addButton(list, t(text.addVariable))}`,
  );
}

export function actionsSection(host: ListHost): TemplateResult {
  const list = listOf(host, 'actions', { does: '', when: '' });
  const cells = ({ does, when }: ActionPlan, index: number, row: string): TemplateResult =>
    html`${labelled({ label: t(text.does), value: does, example: t(text.doesExample), set: (typed) => list.patch(index, { does: typed }) })}
    ${labelled({ label: t(text.when), value: when, example: t(text.whenExample), set: (typed) => list.patch(index, { when: typed }) })}
    ${deleteButton(list, index, row)}`;
  return section(
    t(designText.actions),
    t(text.actionsLead),
    html`${table(list, 'design-line action', (number) => t(designText.action, { number }), cells)}
    ${addButton(list, t(text.addAction))}`,
  );
}
