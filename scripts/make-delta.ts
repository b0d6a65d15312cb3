import { COPY, type Delta } from '../src/packs/pack-delta.ts';
import { checksum } from '../src/platform/files/checksum.ts';

/** Anything shorter costs less as text than as a copy. */
const SHORTEST_COPY = 6;
/** A jump of more than this costs about as much as `FAR_COST` characters of text. */
const NEAR = 100;
const FAR_COST = 24;

function placesOfParts(source: string): Map<string, number[]> {
  const places = new Map<string, number[]>();
  for (let at = 0; at + SHORTEST_COPY <= source.length; at++) {
    const part = source.slice(at, at + SHORTEST_COPY);
    if (!places.get(part)?.push(at)) places.set(part, [at]);
  }
  return places;
}

export function deltaFrom(known: object, value: object): Uint8Array {
  const [source, target] = [JSON.stringify(known), JSON.stringify(value)];
  const places = placesOfParts(source);
  const jumps: number[] = [];
  const lengths: number[] = [];
  let [text, end] = ['', 0];
  for (let at = 0; at < target.length;) {
    let best = { start: 0, length: 0, gain: SHORTEST_COPY - 1 };
    for (const start of places.get(target.slice(at, at + SHORTEST_COPY)) ?? []) {
      let length = SHORTEST_COPY;
      while (at + length < target.length && source[start + length] === target[at + length]) length++;
      const gain = length - (Math.abs(start - end) > NEAR ? FAR_COST : 0);
      if (gain > best.gain) best = { start, length, gain };
    }
    if (best.length === 0) {
      text += target.charAt(at++);
      continue;
    }
    text += COPY;
    jumps.push(best.start - end);
    lengths.push(best.length);
    end = best.start + best.length;
    at += best.length;
  }
  return new TextEncoder().encode(JSON.stringify([checksum(source), text, jumps, lengths] satisfies Delta));
}
