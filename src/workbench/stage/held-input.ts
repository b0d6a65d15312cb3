import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Runner } from './runner.ts';

/**
 * The keys that are down on a stage. Each is held by a source: a place on the keyboard, a finger, or a button of a
 * gamepad. A source lets go of the key that it pressed, whatever Shift or the layout has made of it since.
 */
export class HeldInput implements ReactiveController {
  private readonly keys = new Map<string, string>();
  private listening?: AbortController;

  constructor(
    host: ReactiveControllerHost,
    private readonly runner: () => Pick<Runner, 'act' | 'latest'>,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.listening = new AbortController();
    const { signal } = this.listening;
    // On the window, since a button may leave the page while a finger is on it.
    for (const type of ['pointerup', 'pointercancel'] as const)
      addEventListener(type, (event) => this.release(sourceOfPointer(event)), { signal, capture: true });
    addEventListener('blur', () => this.releaseAll(), { signal });
    document.addEventListener('visibilitychange', () => this.releaseAll(), { signal });
  }

  hostDisconnected(): void {
    this.listening?.abort();
    this.releaseAll();
  }

  press(source: string, key: string): void {
    const runner = this.runner();
    if (runner.latest.readsHeldKeys === false) return runner.act({ kind: 'key', key });
    if (this.keys.get(source) !== key) this.release(source);
    this.keys.set(source, key);
    runner.act({ kind: 'key', key, isHeld: true });
  }

  release(source: string): void {
    const key = this.keys.get(source);
    this.keys.delete(source);
    if (key !== undefined && ![...this.keys.values()].includes(key))
      this.runner().act({ kind: 'release', key });
  }

  releaseAll(): void {
    for (const source of this.keys.keys()) this.release(source);
  }
}

export function sourceOfPointer({ pointerId }: PointerEvent): string {
  return `pointer ${pointerId}`;
}
