const STEPS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** An arrow moves the focus round the cards and buttons that answer a question. False for any other key. */
export function moveAmongChoices(stage: Element, key: string): boolean {
  const step = STEPS[key];
  if (!step) return false;
  const controls = [...stage.querySelectorAll<HTMLElement>('[data-choice]:enabled')];
  const at = controls.findIndex((control) => control === document.activeElement);
  controls.at(at < 0 ? Math.min(step, 0) : (at + step) % controls.length)?.focus();
  return true;
}
