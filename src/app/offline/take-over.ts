/** Sent by a page to a waiting service worker. The two are of different versions, so this never changes. */
export const TAKE_OVER = 'aprinde.v1.take-over';
