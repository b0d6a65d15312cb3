/** A file of the site did not arrive. */
export class LoadError extends Error {}

/** A failed `import()` has no class of its own: Chrome, Firefox, Safari and Vite each have their words for it. */
const FAILED_IMPORT =
  /(Failed to fetch|error loading) dynamically imported module|Importing a module script failed|not a valid JavaScript MIME type|Unable to preload CSS/;

/** Whether the network or the server may be to blame, and not our code. */
export function isLoadFailure(error: unknown): boolean {
  return error instanceof LoadError || (error instanceof Error && FAILED_IMPORT.test(error.message));
}

/** A whole file of the site. Some hosts answer for a missing one with a page, and call that success. */
async function fetchWhole<T>(url: string, read: (response: Response) => Promise<T>): Promise<T> {
  const fail = (cause: unknown): never => {
    throw new LoadError(`${url} did not load.`, { cause });
  };
  const response = await fetch(url).catch(fail);
  if (!response.ok || response.headers.get('Content-Type')?.startsWith('text/html')) fail(response.status);
  return read(response).catch(fail);
}

export function fetchFile(url: string): Promise<Blob> {
  return fetchWhole(url, (response) => response.blob());
}

/** Reading a blob takes several more turns of the page, and each may wait behind a long task. */
export function fetchBytes(url: string): Promise<ArrayBuffer> {
  return fetchWhole(url, (response) => response.arrayBuffer());
}

export async function fetchJson<T>(url: string): Promise<T> {
  return JSON.parse(await fetchWhole(url, (response) => response.text())) as T;
}
