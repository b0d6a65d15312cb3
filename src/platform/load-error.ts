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
export async function fetchFile(url: string): Promise<Blob> {
  const fail = (cause: unknown): never => {
    throw new LoadError(`${url} did not load.`, { cause });
  };
  const response = await fetch(url).catch(fail);
  if (!response.ok || response.headers.get('Content-Type')?.startsWith('text/html')) fail(response.status);
  return response.blob().catch(fail);
}

export async function fetchJson<T>(url: string): Promise<T> {
  return JSON.parse(await (await fetchFile(url)).text()) as T;
}
