export function download(
  name: string,
  content: string | Blob | Uint8Array<ArrayBuffer>,
  type = 'application/octet-stream',
): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Gives no file when the user changes their mind. */
export function pickFiles(options: { accept?: string; multiple?: boolean } = {}): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...options });
  return new Promise((resolve) => {
    const finish = (): void => resolve([...(input.files ?? [])]);
    input.onchange = finish;
    // eslint-disable-next-line floor/scripts -- Chrome 109 never tells, so no caller may lock anything while it waits.
    input.oncancel = finish;
    input.click();
  });
}

/** Reads just enough of a huge file for its reader to refuse it, even if it is UTF-16 and so twice the size. */
export async function bytesOf(file: Blob, limit: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, 2 * limit + 4).arrayBuffer());
}

/** Copies a field's text. The clipboard API is missing over plain http, where the old command still works. */
export async function copyField(field: HTMLInputElement): Promise<boolean> {
  // Not every browser gives the focus to what is selected, and both the command and Ctrl+C copy from there.
  field.focus();
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand('copy');
  }
}
