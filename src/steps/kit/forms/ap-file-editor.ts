import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { CircleAlert } from 'lucide';
import { explainError } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { emptyState, loading } from '../../../platform/ui/parts.ts';
import { createEditor } from '../../../workbench/editor/create-editor.ts';
import type { Editor, EditorLanguage } from '../../../workbench/editor/editor.ts';

/** The code editor on one text. Sends `edit` with the new text, and `run` at the shortcut. */
@customElement('ap-file-editor')
export class ApFileEditor extends ApElement {
  @property({ attribute: false }) text = '';
  @property({ attribute: false }) language: EditorLanguage = 'javascript';
  @property({ attribute: false }) label = '';
  @state() private editor?: Editor;
  @state() private failure?: { readonly error: unknown };

  override render(): unknown {
    const standIn = this.failure ? emptyState(CircleAlert, explainError(this.failure.error)) : loading();
    return html`<div class="studio-editor-host"></div>
      ${this.editor ? nothing : standIn}`;
  }

  protected override firstUpdated(): void {
    if (this.isConnected)
      this.mount().catch((error: unknown) => {
        this.failure = { error };
      });
  }

  protected override updated(): void {
    if (this.editor && this.editor.text !== this.text) this.editor.load(this.text, this.language);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.editor?.dispose();
    this.editor = undefined;
  }

  private async mount(): Promise<void> {
    const { text, language, label } = this;
    const editor = await createEditor(this.querySelector('.studio-editor-host') as HTMLElement, {
      text,
      language,
      label,
      onChange: (detail) => {
        this.text = detail;
        this.dispatchEvent(new CustomEvent('edit', { detail }));
      },
      onRun: () => this.dispatchEvent(new Event('run')),
    });
    if (this.isConnected) this.editor = editor;
    else editor.dispose();
  }
}
