import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Undo2, X } from 'lucide';
import { EMPTY_DESIGN, isDesignPart, type Design, type DesignPart } from '../model/design.ts';
import { appText } from '../../../platform/ui/words/app.ts';
import { designText } from '../words/design.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, iconButton } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import './editor.css';
import { keysSection } from './keys-section.ts';
import type { DesignEdit, ListHost } from './list.ts';
import { screensSection } from './screens-section.ts';
import { functionsSection, mainSection } from './sketch-sections.ts';
import { actionsSection, variablesSection } from './variables-sections.ts';

const MOST_UNDONE = 50;

function countRows(design: Design): number {
  return Object.values(design).flat().length;
}

/** Edits one part of a design, and sends `change` with the whole design at every keystroke. */
@customElement('ap-design-editor')
export class ApDesignEditor extends ApElement implements ListHost {
  @property({ attribute: false }) design: Design = EMPTY_DESIGN;
  @state() private shownPart: DesignPart = 'interface';
  @state() private screen = 0;
  @state() private deletions: readonly { label: string; restore: () => void }[] = [];
  private rowsAfterOwnEdit = 0;

  /** Takes a `DesignPart`. Every element has a `part` already, whose type this must keep. */
  override set part(part: string) {
    if (!isDesignPart(part) || part === this.shownPart) return;
    this.shownPart = part;
    this.dropUndo();
  }

  override get part(): DOMTokenList {
    return super.part;
  }

  apply(edit: DesignEdit): void {
    this.design = edit(this.design);
    this.rowsAfterOwnEdit = countRows(this.design);
    this.dispatchEvent(new CustomEvent('change', { detail: this.design }));
  }

  offerUndo(label: string, restore: () => void): void {
    this.deletions = [...this.deletions.slice(1 - MOST_UNDONE), { label, restore }];
  }

  dropUndo(): void {
    this.deletions = [];
  }

  focusRow(list: string, index: number, control = '.field'): void {
    if (list === 'screens') this.screen = index;
    // At once, so that the next keystroke of a quick typist lands in the new row.
    this.performUpdate();
    const row = this.querySelector(`[data-row="${list} ${index}"]`);
    (row?.querySelector<HTMLElement>(`${control}:not(:disabled)`) ?? row?.querySelector('.field'))?.focus();
  }

  /** A reset or an earlier version may have brought the deleted row back, and Undo would then double it. */
  protected override willUpdate(): void {
    if (this.deletions.length > 0 && countRows(this.design) !== this.rowsAfterOwnEdit) this.dropUndo();
  }

  override render(): unknown {
    const sections = {
      interface: () => [
        screensSection(this, this.screen, (index) => {
          this.screen = index;
        }),
        keysSection(this),
      ],
      variables: () => [variablesSection(this), actionsSection(this)],
      sketch: () => [functionsSection(this), mainSection(this)],
    }[this.shownPart]();
    const deleted = this.deletions.at(-1);
    const undo = (): void => {
      this.deletions = this.deletions.slice(0, -1);
      deleted?.restore();
    };
    return html`<div class="design-sections" @change=${(event: Event) => event.stopPropagation()}>
        ${sections}
      </div>
      <div class="design-undo" role="status">
        ${
          deleted &&
          html`<div class="card">
            <span class="grow">${t(designText.deleted, { row: deleted.label })}</span>
            ${button(t(appText.undo), undo, { icon: Undo2 })}
            ${iconButton(X, t(appText.close), () => this.dropUndo())}
          </div>`
        }
      </div>`;
  }
}
