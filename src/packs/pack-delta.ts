import { applyDelta, createDelta } from 'fossil-delta';
import { parse, stringify } from 'yaml';
import type { Pack, PackFiles } from './pack.ts';

// A pack's files mostly repeat the pack. So the site holds them as a delta: the bytes that are new, and the places from
// which to copy the rest. Fields travel parsed, since they then repeat the pack in longer stretches than their YAML does.

const LINE_WIDTH = 110;

/** A design is YAML too, but it is an answer, and diffs quote its lines. */
function holdsFields(path: string): boolean {
  return /(^|\/)(pack|step)\.yaml$/.test(path);
}

function bytesOf(value: object): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value));
}

export function deltaOfFiles(pack: Pack, files: PackFiles): Uint8Array {
  const entries = Object.entries(files).map(([path, text]) => [
    path,
    holdsFields(path) ? (parse(text) as unknown) : text,
  ]);
  return createDelta(bytesOf(pack), bytesOf(entries));
}

/** The fields are laid out anew, without comments. Throws if the delta was made from another pack. */
export function filesFromDelta(pack: Pack, delta: Uint8Array): PackFiles {
  const entries = JSON.parse(new TextDecoder().decode(applyDelta(bytesOf(pack), delta))) as [
    string,
    unknown,
  ][];
  return Object.fromEntries(
    entries.map(([path, content]) => [
      path,
      holdsFields(path) ? stringify(content, { lineWidth: LINE_WIDTH }) : String(content),
    ]),
  );
}
