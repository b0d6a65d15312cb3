import type shipped from 'virtual:shipped-packs';
import { splitBuiltPack, type BuiltPack } from '../../packs/built-pack.ts';
import type { MarkdownNode } from '../../packs/markdown.ts';
import type { Pack } from '../../packs/pack.ts';
import { fetchJson } from '../../platform/load-error.ts';

export type ShippedPack = (typeof shipped)[number];

const loaded = new Map<ShippedPack, Pack>();

/** By the text itself, so a changed copy of a shipped pack never gets the original's. */
export const parsedByBuild = new Map<string, readonly MarkdownNode[]>();

/** As the site has it, whichever copy of the pack is used. */
export async function loadShippedPack(entry: ShippedPack): Promise<Pack> {
  const known = loaded.get(entry);
  if (known) return known;
  const { pack, texts } = splitBuiltPack(await fetchJson<BuiltPack>(entry.url));
  for (const [text, nodes] of texts) parsedByBuild.set(text, nodes);
  loaded.set(entry, pack);
  return pack;
}
