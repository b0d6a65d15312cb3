/** Does something soon after it is asked for, however often it is asked meanwhile. */
export class Throttle {
  private next?: { readonly timer: ReturnType<typeof setTimeout>; readonly at: number };

  constructor(private readonly action: () => unknown) {}

  within(delayMs: number): void {
    const at = performance.now() + delayMs;
    if (this.next && this.next.at <= at) return;
    clearTimeout(this.next?.timer);
    const act = (): void => {
      this.next = undefined;
      this.action();
    };
    this.next = { timer: setTimeout(act, delayMs), at };
  }
}
