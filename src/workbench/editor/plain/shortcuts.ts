export type Shortcut =
  | 'run'
  | 'leave'
  | 'indent'
  | 'outdent'
  | 'undo'
  | 'redo'
  | 'comment'
  | 'find'
  | 'goToLine'
  | 'format'
  | 'breakpoint'
  | 'fix';

const WITH_CONTROL: Partial<Record<string, Shortcut>> = {
  enter: 'run',
  z: 'undo',
  y: 'redo',
  '/': 'comment',
  f: 'find',
  g: 'goToLine',
  '.': 'fix',
};

/** The same keys as in Monaco. */
export function shortcutOf({
  key,
  code,
  ctrlKey,
  metaKey,
  altKey,
  shiftKey,
  isComposing,
}: KeyboardEvent): Shortcut | undefined {
  if (isComposing) return undefined;
  // Ctrl with Alt is AltGr, which types letters and signs.
  if (altKey) return shiftKey && !ctrlKey && code === 'KeyF' ? 'format' : undefined;
  if (ctrlKey || metaKey) {
    const shortcut = WITH_CONTROL[key.toLowerCase()];
    return shortcut === 'undo' && shiftKey ? 'redo' : shortcut;
  }
  if (key === 'Tab') return shiftKey ? 'outdent' : 'indent';
  if (key === 'F9') return 'breakpoint';
  return key === 'Escape' ? 'leave' : undefined;
}
