import { attempt } from '../../platform/ui/dialog.ts';
import { pickFiles } from '../../platform/ui/files.ts';

/** Asks for a program or a work file, and opens it. */
export function openFiles(): Promise<void> {
  return attempt(async () => {
    const [file] = await pickFiles();
    if (file) await (await import('./transfer.ts')).openFile(file);
  });
}
