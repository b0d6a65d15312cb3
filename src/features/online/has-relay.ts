import { RELAY_NOTICE_PATH } from './protocol.ts';

/** Whether the site comes from `aprinde serve`. Rejects when nothing answers. */
export async function hasRelay(): Promise<boolean> {
  const response = await fetch(RELAY_NOTICE_PATH, { cache: 'no-store' });
  const notice = (await response.json().catch(() => ({}))) as { relay?: boolean };
  return notice.relay === true;
}
