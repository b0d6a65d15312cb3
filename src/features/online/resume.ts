import { readItem, writeItem } from '../../platform/storage/web-storage.ts';

const KEY = 'aprinde.v1.online.active';

/** Notes whether this tab is in a room or a lobby. */
export function noteActive(isActive: boolean): void {
  writeItem('sessionStorage', KEY, isActive ? 'true' : undefined);
}

/** After a reload on any page, the tab must return to the relay before that gives its place away. */
export async function resumeOnline(): Promise<void> {
  if (readItem('sessionStorage', KEY)) (await import('./open-online.ts')).reconnect();
}
