import type { ReactiveControllerHost } from 'lit';
import { NOBODY, personAtLoad } from '../storage/people.ts';
import { openStore, scratchStore, type Store } from '../storage/store.ts';
import { Newest } from '../newest.ts';

/** The work of the person whose page this is. */
export const storeReady: Promise<Store> =
  personAtLoad() === NOBODY ? Promise.resolve(scratchStore()) : openStore(personAtLoad().id);

// A browser short of space clears sites that did not ask. Firefox asks the user, so wait until there is work to keep.
void storeReady.then((store) => {
  const stop = store.subscribe(() => {
    stop();
    // Missing over plain http.
    navigator.storage?.persist?.().catch(() => undefined);
  });
});

/** Something read from the store, and read again whenever the store changes. `value` is undefined at first. */
export class Stored<T> {
  value?: T;
  private stop?: () => void;
  private connected = false;
  private readonly readings = new Newest();

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly read: (store: Store) => T | Promise<T>,
    private readonly store: () => Store | Promise<Store> = () => storeReady,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.connected = true;
    void Promise.resolve(this.store()).then((store) => {
      if (!this.connected) return;
      this.stop ??= store.subscribe(() => void this.refresh(store));
      return this.refresh(store);
    });
  }

  hostDisconnected(): void {
    this.connected = false;
    this.stop?.();
    this.stop = undefined;
  }

  private async refresh(store: Store): Promise<void> {
    const signal = this.readings.begin();
    const value = await this.read(store);
    if (signal.aborted || value === this.value) return;
    this.value = value;
    this.host.requestUpdate();
  }
}
