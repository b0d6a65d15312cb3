import { strToU8, zipSync } from 'fflate';

export function zipTexts(files: readonly (readonly [path: string, text: string])[]): Uint8Array<ArrayBuffer> {
  return new Uint8Array(zipSync(Object.fromEntries(files.map(([path, text]) => [path, strToU8(text)]))));
}
