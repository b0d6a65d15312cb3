import { Inflate } from 'fflate';

/** Deflate expands about a thousandfold at most, so a piece of this size overshoots a limit by 1 MB. */
const PIECE_BYTES = 1024;

/** Gives nothing as soon as the result would pass the limit. Throws on data that is not deflated. */
export function inflateAtMost(packed: Uint8Array, limit: number): Uint8Array | undefined {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((bytes) => {
    size += bytes.length;
    if (size <= limit) pieces.push(bytes);
  });
  for (let start = 0; start < packed.length; start += PIECE_BYTES) {
    inflater.push(packed.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= packed.length);
    if (size > limit) return undefined;
  }
  const whole = new Uint8Array(size);
  pieces.reduce((offset, piece) => (whole.set(piece, offset), offset + piece.length), 0);
  return whole;
}
