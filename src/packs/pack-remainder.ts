import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Pack, PackFiles } from './pack.ts';

/**
 * What a pack's files hold beyond the pack that was read from them: comments and layout. Sent beside the pack, it
 * gives the files back whole without sending every text twice. An empty entry is a file that the pack holds as it is.
 */
export type Remainder = Readonly<Record<string, string>>;

/** The part of a pack that came from a file. */
function counterpartOf(pack: Pack, path: string): string {
  const [id, name = ''] = path.split('/');
  const step = pack.steps.find((each) => each.id === id);
  const language = /^text\.(\w+)\.md$/.exec(name)?.[1];
  if (step && language) return (step.text as Record<string, string>)[language] ?? '';
  if (step && name === 'step.yaml') return JSON.stringify({ ...step, text: undefined });
  if (path === 'pack.yaml')
    return JSON.stringify({ ...pack, steps: 0, code: 0, designs: 0, tables: 0, maps: 0 });
  return pack.code[path] ?? JSON.stringify(pack.designs[path] ?? pack.tables[path] ?? 0);
}

export function remainderOf(pack: Pack, files: PackFiles): Remainder {
  const entries = Object.entries(files).map(([path, text]): [string, string] => {
    const known = counterpartOf(pack, path);
    if (text === known) return [path, ''];
    const bytes = deflateSync(strToU8(text), { dictionary: strToU8(known), level: 9 });
    return [path, btoa(strFromU8(bytes, true))];
  });
  return Object.fromEntries(entries);
}

export function filesFrom(pack: Pack, remainder: Remainder): PackFiles {
  const entries = Object.entries(remainder).map(([path, rest]): [string, string] => {
    const known = counterpartOf(pack, path);
    return [
      path,
      rest ? strFromU8(inflateSync(strToU8(atob(rest), true), { dictionary: strToU8(known) })) : known,
    ];
  });
  return Object.fromEntries(entries);
}
