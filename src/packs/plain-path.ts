/** Paths are compared as Windows and macOS compare them. */
export function plainPath(path: string): string {
  return path.replaceAll('\\', '/').replace(/^\.\//, '').normalize('NFC').toLowerCase();
}
