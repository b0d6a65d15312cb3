const PREFIX = 'aprinde.v1.online.';

/** What this tab alone remembers, across a reload. Without storage, a reload forgets the game. */
export function recallInTab<T>(name: string): T | undefined {
  try {
    return (JSON.parse(sessionStorage.getItem(PREFIX + name) ?? 'null') as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function rememberInTab(name: string, value: unknown): void {
  try {
    // Removed first: an old state that outlived a failed write would be worse than none.
    sessionStorage.removeItem(PREFIX + name);
    if (value !== undefined) sessionStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // The game goes on from memory.
  }
}
