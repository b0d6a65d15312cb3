import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { FUNCTION_TRIGGERS, type FunctionPlan, type FunctionTrigger } from '../model/design.ts';
import { DESIGN_LIMITS } from '../model/limits.ts';
import { nameFault, namesAbove, tidyName } from '../model/names.ts';
import { reachedFunctions } from '../model/reach.ts';
import { isBlank } from '../model/rows.ts';
import { designFaultText } from '../words/design-faults.ts';
import { designText, sketchText as text, triggerText } from '../words/design.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { button, valueOf } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { addButton, deleteButton, labelled, moveButtons, note, section, table } from './fields.ts';
import { List, listOf, type ListHost } from './list.ts';
import { outline } from './outline.ts';

const BLANK: FunctionPlan = { name: '', parameters: '', job: '', runs: 'called', steps: [] };
const HANDLER_PARAMETERS: Partial<Record<FunctionTrigger, string>> = { key: 'ev', click: 'x, y' };

export function functionsSection(host: ListHost): TemplateResult {
  const list = listOf(host, 'functions', BLANK);
  const cells = (plan: FunctionPlan, index: number, row: string): TemplateResult => {
    const fault = isBlank(plan.name)
      ? undefined
      : nameFault(plan.name, namesAbove(host.design, 'functions', index));
    const isSpare = plan.runs !== 'called' && list.items.findIndex(({ runs }) => runs === plan.runs) < index;
    const set = (name: keyof FunctionPlan) => (value: string) => list.patch(index, { [name]: value });
    return html`<div class="design-card-head">
        <b class="design-number" aria-hidden="true">${index + 1}</b>
        <div class="design-cells">
          ${labelled({ label: t(text.name), value: plan.name, example: t(text.nameExample), isCode: true, most: DESIGN_LIMITS.name, fault, set: set('name') })}
          ${labelled({ label: t(text.parameters), value: plan.parameters, example: HANDLER_PARAMETERS[plan.runs], isCode: true, set: set('parameters') })}
          ${note(fault)}
          ${labelled({ label: t(text.job), value: plan.job, example: t(text.jobExample), set: set('job') })}
          ${triggerField(plan.runs, set('runs'))}
          ${note(isSpare ? phrase(designFaultText.takenTrigger) : undefined)}
        </div>
        <span class="card-tools">${moveButtons(list, index, row)}${deleteButton(list, index, row)}</span>
      </div>
      ${outline(stepsOf(list, index), t(text.stepExample), index)}`;
  };
  return section(
    t(designText.functions),
    t(text.functionsLead),
    html`${table(list, 'design-card', (number) => t(designText.function, { number }), cells)}
    ${addButton(list, t(text.addFunction))}`,
  );
}

function stepsOf(functions: List<FunctionPlan>, index: number): List<string> {
  return new List(functions.host, {
    id: `steps-${index}`,
    blank: '',
    most: DESIGN_LIMITS.steps,
    read: (design) => design.functions[index]?.steps ?? [],
    write: (design, steps) => ({
      ...design,
      functions: functions.items.map((plan, at) => (at === index ? { ...plan, steps } : plan)),
    }),
  });
}

function triggerField(runs: FunctionTrigger, set: (value: string) => void): TemplateResult {
  return html`<label class="labelled"
    ><span>${t(text.runs)}</span>
    <select class="field" aria-label=${t(text.runs)} @change=${(event: Event) => set(valueOf(event))}>
      ${FUNCTION_TRIGGERS.map(
        (trigger) =>
          html`<option value=${trigger} .selected=${live(trigger === runs)}>
            ${t(triggerText[trigger])}
          </option>`,
      )}
    </select></label
  >`;
}

export function mainSection(host: ListHost): TemplateResult {
  const list = listOf(host, 'main', '');
  const reached = reachedFunctions(host.design);
  const idle = host.design.functions
    .filter(
      ({ name }, index) =>
        !reached.has(index) && !nameFault(name, namesAbove(host.design, 'functions', index)),
    )
    .map(({ name }) => tidyName(name));
  const call = (name: string): void => {
    const last = list.items.length - 1;
    if (!isBlank(list.items[last] ?? '')) return list.insert(last + 1, name);
    list.set(last, name);
    host.focusRow(list.id, last);
  };
  return section(
    t(designText.main),
    t(text.mainLead),
    html`<div class="design-card">${outline(list, t(text.mainExample))}</div>
      ${
        idle.length > 0 && !list.isFull
          ? html`<div class="row small">
              <span class="muted">${t(text.idle)}</span>
              ${idle.map((name) => button(name, () => call(name), { look: 'call', title: t(text.callIt, { name }) }))}
            </div>`
          : nothing
      }`,
  );
}
