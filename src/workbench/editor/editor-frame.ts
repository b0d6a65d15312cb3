import { editorText } from '../../language/words/editor.ts';
import { t } from '../../platform/ui/settings.ts';
import './editor-frame.css';

export function division(className: string, ...children: (Node | string)[]): HTMLDivElement {
  const element = document.createElement('div');
  element.className = className;
  element.append(...children);
  return element;
}

/** Tab indents inside the editor, so a keyboard needs another way out: Esc moves the focus to this frame. */
export class EditorFrame {
  readonly surface = division('code-surface');
  private readonly hint = division('code-way-out');
  private readonly frame = division('code-frame', this.surface, this.hint);

  constructor(container: HTMLElement, label: string, look: string, enter: () => void) {
    this.frame.classList.add(look);
    this.frame.setAttribute('role', 'group');
    this.frame.setAttribute('aria-label', label);
    this.frame.addEventListener('keydown', (event) => {
      if (event.target !== this.frame) return;
      // The browser then looks for the next stop outside the editor, in either direction.
      if (event.key === 'Tab') this.surface.inert = true;
      if (event.key === 'Enter' && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        enter();
      }
    });
    this.frame.addEventListener('blur', () => {
      this.surface.inert = false;
      this.frame.removeAttribute('tabindex');
      this.showHint();
    });
    this.showHint();
    container.append(this.frame);
  }

  get hasFocus(): boolean {
    return this.frame.contains(document.activeElement);
  }

  leave(): void {
    this.frame.tabIndex = -1;
    this.frame.focus();
    this.showHint();
  }

  showHint(): void {
    this.hint.textContent = t(document.activeElement === this.frame ? editorText.wayOn : editorText.wayOut);
  }

  remove(): void {
    this.frame.remove();
  }
}
