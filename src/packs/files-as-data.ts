import { parse, stringify } from 'yaml';
import type { PackFiles } from './pack.ts';

// A pack's YAML, once parsed, repeats the pack in long stretches, so its delta is far smaller than that of its text.

/** By path: the fields of the pack or of a step, or any other file's text. */
export type FilesAsData = Readonly<Record<string, unknown>>;

const LINE_WIDTH = 110;

/** A design is YAML too, but it is an answer, and diffs quote its lines. */
function holdsFields(path: string): boolean {
  return /(^|\/)(pack|step)\.yaml$/.test(path);
}

export function filesAsData(files: PackFiles): FilesAsData {
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, holdsFields(path) ? parse(text) : text]),
  );
}

/** The YAML is laid out anew, without its comments. */
export function filesFromData(data: FilesAsData): PackFiles {
  return Object.fromEntries(
    Object.entries(data).map(([path, content]) => [
      path,
      holdsFields(path) ? stringify(content, { lineWidth: LINE_WIDTH }) : String(content),
    ]),
  );
}
