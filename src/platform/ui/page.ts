/** Called again at each change of language. */
export type Render = () => unknown;

/** What a route gives. Whoever asked for a page closes it, whether or not it was ever shown. */
export interface Page {
  readonly render: Render;
  /** Absent where the page holds nothing open. */
  readonly close?: () => void;
}

/** Hands something that is open to the page, which will close it. */
export type Own = <Part extends Pick<Page, 'close'>>(part: Part) => Part;

/** Makes a page that holds things open. If `build` fails, what it had opened by then is closed. */
export async function buildPage(build: (own: Own) => Promise<Render>): Promise<Page> {
  const parts: Pick<Page, 'close'>[] = [];
  const own: Own = (part) => {
    parts.unshift(part);
    return part;
  };
  const close = (): void => {
    for (const part of parts.splice(0)) part.close?.();
  };
  try {
    return { render: await build(own), close };
  } catch (error) {
    close();
    throw error;
  }
}
