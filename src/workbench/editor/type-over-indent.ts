/**
 * Enter indents the new line. Whoever copies a printed block then types its spaces too, so those count towards the
 * indent that is there already. Returns the function that ends this.
 */
export function typeOverIndent(editor: HTMLElement, textBeforeCaret: () => string): () => void {
  /** Since Enter, while nothing else has been done. */
  let spaces: number | undefined;
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== ' ' || event.ctrlKey || spaces === undefined) {
      spaces = event.key === 'Enter' ? 0 : undefined;
      return;
    }
    const before = textBeforeCaret();
    if (before.trim() === '' && spaces < before.length) {
      event.preventDefault();
      spaces++;
    } else spaces = undefined;
  };
  const onPointer = (): void => {
    spaces = undefined;
  };
  editor.addEventListener('keydown', onKey, true);
  editor.addEventListener('pointerdown', onPointer, true);
  return () => {
    editor.removeEventListener('keydown', onKey, true);
    editor.removeEventListener('pointerdown', onPointer, true);
  };
}
