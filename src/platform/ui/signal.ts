import type { ReactiveControllerHost } from 'lit';

/** Something that changes, and tells whoever listens. */
export class Observable {
  private readonly listeners = new Set<() => void>();

  /** Returns the function that ends the subscription. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected notify(): void {
    for (const listener of [...this.listeners]) listener();
  }
}

export class Signal<T> extends Observable {
  constructor(private current: T) {
    super();
  }

  get value(): T {
    return this.current;
  }

  set value(next: T) {
    if (next === this.current) return;
    this.current = next;
    this.notify();
  }
}

type Subscribable = Pick<Observable, 'subscribe'>;

/**
 * Renders an element again whenever the source changes, for as long as the element is in the page. With `shownPart`,
 * only when that changes: a running game has news 60 times a second, and most elements show none of it.
 */
export function watch(
  host: ReactiveControllerHost,
  source: () => Subscribable | undefined,
  shownPart?: () => string,
): void {
  let shown: string | undefined;
  let watched: Subscribable | undefined;
  let stop: (() => void) | undefined;
  const follow = (next: Subscribable | undefined): void => {
    if (next === watched) return;
    stop?.();
    watched = next;
    stop = next?.subscribe(() => {
      if (!shownPart || shownPart() !== shown) host.requestUpdate();
    });
  };
  let connected = false;
  host.addController({
    hostConnected: () => {
      connected = true;
      follow(source());
    },
    hostUpdate: () => {
      follow(connected ? source() : undefined);
      shown = shownPart?.();
    },
    hostDisconnected: () => {
      connected = false;
      follow(undefined);
    },
  });
}
