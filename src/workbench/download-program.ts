import { asOneText, type Source } from '../language/source.ts';
import { fileNameFor } from '../platform/files/file-name.ts';
import { download } from '../platform/ui/files.ts';

/** A file that runs by itself: the supporting files stand above the program. Files in two languages make a zip. */
export async function programFile(
  name: string,
  source: Source,
): Promise<[name: string, content: string | Uint8Array<ArrayBuffer>]> {
  const ownName = fileNameFor(name, source.language === 'pseudo' ? '.pseudo' : '.js');
  const whole = asOneText(source);
  if (whole !== undefined) return [ownName, whole];
  const { zipTexts } = await import('../platform/files/zip-texts.ts');
  const support = (source.support ?? []).map((file) => [`support/${file.name}`, file.text] as const);
  return [fileNameFor(name, '.zip'), zipTexts([[ownName, source.text], ...support])];
}

export async function downloadProgram(name: string, source: Source): Promise<void> {
  download(...(await programFile(name, source)));
}
