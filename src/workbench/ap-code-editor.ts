import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { CircleAlert } from 'lucide';
import { appText } from '../platform/ui/words/app.ts';
import { workbenchText } from './words/workbench.ts';
import { explainError } from '../platform/ui/dialog.ts';
import { ApElement } from '../platform/ui/element.ts';
import { highlight } from '../platform/ui/highlight.ts';
import { button, emptyState, loading } from '../platform/ui/parts.ts';
import { createEditor } from './editor/create-editor.ts';
import type { Editor } from './editor/editor.ts';
import { livePool } from '../runs/browser/live-pool.ts';
import { t } from '../platform/ui/settings.ts';
import { TypingProblems } from './typing-problems.ts';
import type { WorkSession } from './work-session.ts';

const SHOWN_WHILE_WAITING = 1500;

/** Holds the editor of one session, and stands in for it while it loads. Sends `caret-move`. */
@customElement('ap-code-editor')
export class ApCodeEditor extends ApElement {
  @property({ attribute: false }) session!: WorkSession;
  /** Gives the line to open a text at, where that is not its top. */
  @property({ attribute: false }) findPlace?: () => Promise<number | undefined>;
  @state() private status: 'loading' | 'ready' | 'failed' = 'loading';
  private failure?: unknown;
  private typingProblems?: TypingProblems;
  private removeEditor?: () => void;

  override render(): unknown {
    const reload = button(t(appText.reload), () => location.reload());
    return html`<div class="editor-host"></div>
      ${this.status === 'loading' ? this.renderWaiting() : nothing}
      ${this.status === 'failed' ? emptyState(CircleAlert, explainError(this.failure), reload) : nothing}`;
  }

  /** Until the editor is there, the program can be read, and run. */
  private renderWaiting(): unknown {
    return html`<pre class="editor-waiting" aria-hidden="true">
${highlight(this.session.content.source.slice(0, SHOWN_WHILE_WAITING))}</pre>
      ${loading()}`;
  }

  protected override firstUpdated(): void {
    if (this.isConnected)
      this.mount().catch((error: unknown) => {
        this.failure = error;
        this.status = 'failed';
      });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.typingProblems?.dispose();
    this.removeEditor?.();
    this.removeEditor = undefined;
  }

  private async mount(): Promise<void> {
    const { session } = this;
    const language = session.surroundings.language ?? 'javascript';
    const place = this.findPlace?.().catch(() => undefined);
    const editor: Editor = await createEditor(this.querySelector('.editor-host') as HTMLElement, {
      text: session.content.source,
      language,
      readOnly: session.isReadOnly,
      label: t(workbenchText.editor),
      // The engine is small and Monaco is not, so Run works sooner when the two share neither network nor processor.
      fetchAfter: livePool().then(
        (pool) => pool.started,
        () => undefined,
      ),
      isUserWaiting: () => session.runner.isAwaited,
      onChange: (source) => session.change({ source }),
      onBreakpoints: (lines) => session.debugger.setBreakpoints(lines),
      onCaretMove: () => {
        this.typingProblems?.followCaret();
        this.dispatchEvent(new Event('caret-move', { bubbles: true }));
      },
      findWidgets: async (text) => {
        const { findWidgets } = await import('./literals/find-widgets.ts');
        return findWidgets({ text, editor, isReadOnly: session.isReadOnly });
      },
      onRun: () => session.runOrStop(),
    });
    if (!this.isConnected) return editor.dispose();
    if (editor.text !== session.content.source) editor.load(session.content.source, language);
    const detach = session.attachEditor(editor);
    this.removeEditor = () => {
      editor.dispose();
      detach();
    };
    this.typingProblems = new TypingProblems(session, editor);
    this.status = 'ready';
    const { text } = editor;
    const line = await place;
    const isUntouched = session.editor === editor && editor.text === text && editor.caretLine === undefined;
    if (line && isUntouched) editor.showLine(line);
  }
}
