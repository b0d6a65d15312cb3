/** An argument as a shell wants it typed. cmd.exe knows only double quotes, which PowerShell reads too. */
export function quoted(text: string, platform: NodeJS.Platform = process.platform): string {
  return platform === 'win32' ? `"${text.replaceAll('"', '""')}"` : `'${text.replaceAll("'", "'\\''")}'`;
}
