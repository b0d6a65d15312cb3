import { access, constants, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';

/**
 * The place in the site, such as `/assets/app.js`, of the readable file that a request asks for. Never a hidden file,
 * nor one outside `root`, even by a link.
 */
export async function findSiteFile(root: string, requestUrl: string): Promise<string | undefined> {
  try {
    const name = decodeURIComponent(requestUrl.replace(/\?.*/, '')).replace(/\/$/, '/index.html');
    if (!name.startsWith('/') || /[/\\]\./.test(name)) return undefined;
    const path = await realpath(join(root, name));
    if (!path.startsWith((await realpath(root)) + sep)) return undefined;
    await access(path, constants.R_OK);
    return (await stat(path)).isFile() ? name : undefined;
  } catch {
    // A malformed address and a missing file are the same to the visitor.
    return undefined;
  }
}
