import { reachOf } from '../reach.ts';
import { Signal } from './signal.ts';

export function shownAddress(): string[] {
  return location.hash.replace(/^#\/?/, '').split('/').filter(Boolean);
}

/** The parts of the address after `#/`. Keeping it in the fragment lets the site work from any folder of any host. */
export const address = new Signal<readonly string[]>(shownAddress());
addEventListener('hashchange', () => {
  address.value = shownAddress();
});

export function href(...parts: string[]): string {
  return `#/${parts.join('/')}`;
}

export function go(...parts: string[]): void {
  location.hash = href(...parts);
}

/** Gives the page that is showing another address, without leaving it or adding to the history. */
export function renameAddress(...parts: string[]): void {
  history.replaceState(null, '', href(...parts));
}

export function fullAddress(...parts: string[]): string {
  return new URL(href(...parts), location.href).href;
}

export function setTitle(place?: string): void {
  document.title = place ? `${place} · Aprinde` : 'Aprinde';
}

/** Whether the page was opened at an address that means another computer to everyone else. */
export function isLocalAddress(): boolean {
  return reachOf(location.href) === 'computer';
}
