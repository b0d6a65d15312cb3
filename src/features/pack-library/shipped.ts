import type shipped from 'virtual:shipped-packs';
import type { Pack } from '../../packs/pack.ts';
import { fetchBytes, fetchJson } from '../../platform/load-error.ts';

export type ShippedPack = (typeof shipped)[number];

const loaded = new Map<ShippedPack, Pack>();

/** As the site has it, whichever copy of the pack is used. */
export async function loadShippedPack(entry: ShippedPack): Promise<Pack> {
  const pack = loaded.get(entry) ?? (await fetchJson<Pack>(entry.url));
  loaded.set(entry, pack);
  return pack;
}

export async function fetchDelta(url: string): Promise<Uint8Array> {
  return new Uint8Array(await fetchBytes(url));
}
