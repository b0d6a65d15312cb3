import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { VariableMeaning } from './debugging.ts';
import { debuggerText, scopeText } from '../words/debugger.ts';
import { debuggerButtonText } from '../words/debugger-buttons.ts';
import { playerText } from '../stage/words/player.ts';
import type { StackFrame, Variable } from '../../runs/debug/protocol.ts';
import type { Field, Shown } from '../../language/debug/guest-values.ts';
import { loading } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { DebugElement } from './debug-element.ts';

const MOST_CALLS = 12;

/** What the program holds at the debugger's moment: its open calls, its variables and its console. */
@customElement('ap-debug-state')
export class ApDebugState extends DebugElement {
  /** The variables that the learner has described, which come first. */
  @property({ attribute: false }) planned: readonly VariableMeaning[] = [];

  override render(): unknown {
    const { moment, hasFailed } = this.debugging;
    if (!moment) return hasFailed ? nothing : loading();
    const isPlanned = ({ name, scope }: Variable): boolean =>
      scope === 'global' && this.planned.some((plan) => plan.name === name);
    const groups = (['design', 'local', 'closure', 'global'] as const).map((group) => ({
      group,
      variables: moment.variables.filter(
        (variable) => (isPlanned(variable) ? 'design' : variable.scope) === group,
      ),
    }));
    return html`<div class="pane-scroll" tabindex="0" role="group" aria-label=${t(debuggerButtonText.state)}>
      ${callList(moment.calls)}
      ${groups.map(({ group, variables }) =>
        variables.length === 0
          ? nothing
          : html`<h3>${t(scopeText[group])}</h3>
              <dl aria-label=${t(scopeText[group])}>
                ${repeat(
                  variables,
                  ({ name }) => name,
                  (variable) => this.renderVariable(variable),
                )}
              </dl>`,
      )}
      ${moment.variables.length === 0 ? html`<p class="muted">${t(debuggerText.noVariables)}</p>` : nothing}
      ${
        moment.lines.length > 0
          ? html`<h3>${t(playerText.console)}</h3>
              <pre>${moment.lines.join('\n')}</pre>`
          : nothing
      }
    </div>`;
  }

  private renderVariable({ name, scope, value }: Variable): unknown {
    const { before } = this.debugging;
    const earlier = before?.variables.find((other) => other.name === name && other.scope === scope)?.value;
    const meaning = scope === 'global' ? this.planned.find((plan) => plan.name === name)?.meaning : undefined;
    return html`<dt title=${meaning ?? nothing}>${name}</dt>
      <dd>${valueView(value, before ? earlier : value)}</dd>`;
  }
}

function marked(text: string, hasChanged: boolean): unknown {
  return hasChanged ? html`<mark>${text}</mark>` : text;
}

function valueView(value: Shown, earlier: Shown | undefined): unknown {
  const { text, grid, fields, isVector } = value;
  if (grid) {
    const columns = Array.from(
      { length: Math.max(...grid.map((row) => row.length)) },
      (_, index) => html`<th scope="col">${index}</th>`,
    );
    const rows = grid.map(
      (row, line) =>
        html`<tr>
          ${isVector ? nothing : html`<th scope="row">${line}</th>`}
          ${row.map((cell, column) => html`<td>${marked(cell, cell !== earlier?.grid?.[line]?.[column])}</td>`)}
        </tr>`,
    );
    return html`<table>
      <tr>
        ${isVector ? nothing : html`<td class="corner"></td>`}${columns}
      </tr>
      ${rows}
    </table>`;
  }
  const summary = marked(text, JSON.stringify(value) !== JSON.stringify(earlier));
  if (!fields) return summary;
  const field = ({ name, value: inner }: Field): unknown =>
    html`<dt>${name}</dt>
      <dd>${valueView(inner, earlier?.fields?.find((other) => other.name === name)?.value)}</dd>`;
  return html`<details>
    <summary>${summary}</summary>
    <dl>${fields.map(field)}</dl>
  </details>`;
}

function callName(name: string): string {
  if (name === '') return t(debuggerText.mainProgram);
  return name === '<anonymous>' ? t(debuggerText.unnamed) : name;
}

function callList(calls: readonly StackFrame[]): unknown {
  if (calls.length === 0) return nothing;
  const item = ({ name, line, file }: StackFrame): unknown => {
    const label = callName(name);
    const place = file ? t(playerText.lineOfFile, { file, line }) : t(playerText.line, { line });
    return html`<li><b>${label}</b> <span class="muted">(${place})</span></li>`;
  };
  return html`<ol class="plain-list calls" aria-label=${t(debuggerText.calls)}>
    ${calls.length > MOST_CALLS ? html`<li class="muted">+${calls.length - MOST_CALLS}</li>` : nothing}${calls.slice(0, MOST_CALLS).toReversed().map(item)}
  </ol>`;
}
