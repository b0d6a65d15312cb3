import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

/** Pictures and web fonts are left out: they are compressed already. */
const COMPRESSIBLE = /\.(bin|css|js|json|svg|ttf|wasm)$/;
/** The default quality would make the build several times longer, and `npm start` waits for it. */
const QUICK_BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };

export function isCompressedCopy(path: string): boolean {
  return /\.(br|gz)$/.test(path);
}

async function writeCopiesOf(path: string): Promise<void> {
  const bytes = await readFile(path);
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes, QUICK_BROTLI));
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes));
}

/** Only assets get copies. They are never edited, so a copy cannot fall behind its file. */
export async function compressAssets(site: string): Promise<void> {
  const assets = join(site, 'assets');
  const names = (await readdir(assets)).filter((name) => COMPRESSIBLE.test(name));
  await Promise.all(names.map((name) => writeCopiesOf(join(assets, name))));
}

export function compression(): Plugin {
  return {
    name: 'compression',
    writeBundle: ({ dir = 'dist' }) => compressAssets(dir),
  };
}
