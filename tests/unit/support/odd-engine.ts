import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const DATA = 11;
const DATA_COUNT = 12;

function readNumber(bytes, start) {
  let value = 0;
  for (let at = start; ; at++) {
    value += (bytes[at] & 127) * 128 ** (at - start);
    if (bytes[at] < 128) return { value, end: at + 1 };
  }
}

/** LEB128, padded to five bytes. */
function writeNumber(value) {
  return [0, 1, 2, 3, 4].map((place) => ((value >> (7 * place)) & 127) | (place < 4 ? 128 : 0));
}

/** The real engine with one more byte of static data, as a build with another layout would have. */
export function engineWithDataAt(address) {
  const path = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');
  const bytes = readFileSync(path);
  const [active, i32Const, end] = [0, 0x41, 0x0b];
  const segment = [active, i32Const, ...writeNumber(address), end, 1, 42];
  const parts = [bytes.subarray(0, 8)];
  for (let at = 8; at < bytes.length;) {
    const id = bytes[at];
    const size = readNumber(bytes, at + 1);
    at = size.end + size.value;
    let body = bytes.subarray(size.end, at);
    if (id === DATA || id === DATA_COUNT) {
      const count = readNumber(body, 0);
      const added = id === DATA ? segment : [];
      body = Buffer.from([...writeNumber(count.value + 1), ...body.subarray(count.end), ...added]);
    }
    parts.push(Buffer.from([id, ...writeNumber(body.length)]), body);
  }
  return WebAssembly.compile(Buffer.concat(parts));
}
