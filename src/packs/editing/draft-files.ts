import type { PackFiles } from '../pack.ts';
import { plainPath } from '../plain-path.ts';

export const PACK_YAML = 'pack.yaml';

export function stepYaml(stepId: string): string {
  return `${stepId}/step.yaml`;
}

const spellings = new WeakMap<PackFiles, Map<string, string>>();

/** A pack is read without regard to letter case, so an edit must find the file as its author spelt it. */
function spellingOf(files: PackFiles, path: string): string {
  const known = spellings.get(files) ?? new Map(Object.keys(files).map((each) => [plainPath(each), each]));
  spellings.set(files, known);
  return known.get(plainPath(path)) ?? path;
}

export function fileText(files: PackFiles, path: string): string | undefined {
  const spelling = spellingOf(files, path);
  return Object.hasOwn(files, spelling) ? files[spelling] : undefined;
}

export function withFile(files: PackFiles, path: string, text: string): PackFiles {
  return fileText(files, path) === text ? files : { ...files, [spellingOf(files, path)]: text };
}

export function withoutFiles(files: PackFiles, paths: readonly string[]): PackFiles {
  const gone = new Set(paths.map(plainPath));
  return Object.fromEntries(Object.entries(files).filter(([path]) => !gone.has(plainPath(path))));
}

export function pathsUnder(files: PackFiles, folder: string): string[] {
  const paths = Object.keys(files).map(plainPath);
  return paths.filter((path) => path.startsWith(`${folder}/`)).sort();
}

/** The first of `stem-1.ending`, `stem-2.ending`, … that is free. */
export function freePath(files: PackFiles, stem: string, ending: string): string {
  let number = 1;
  while (fileText(files, `${stem}-${number}.${ending}`) !== undefined) number++;
  return `${stem}-${number}.${ending}`;
}
