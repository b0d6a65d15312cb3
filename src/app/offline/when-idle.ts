const LOOK_EVERY_MS = 2000;

/** A browser calls itself idle while it waits for the editor or the engine, so the page's own signs count too. */
function isLoading(): boolean {
  return (
    document.readyState !== 'complete' ||
    !!document.querySelector('.empty-state .spin, .stage-status.starting, [data-hand-over="fetching"]')
  );
}

/** Starts some work once the page has all that it shows, and nothing else to do. */
export function whenIdle(work: () => void): void {
  const look = (): void => (isLoading() ? whenIdle(work) : work());
  // eslint-disable-next-line floor/scripts -- Safari has no idle callbacks, and does without.
  setTimeout(() => ('requestIdleCallback' in window ? requestIdleCallback(look) : look()), LOOK_EVERY_MS);
}
