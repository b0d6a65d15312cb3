/** Keeps the values that were asked for most recently, up to a count. */
export class RecentCache<Value extends object> {
  /** The least recently used first. */
  private readonly values = new Map<string, Value>();

  constructor(private readonly most: number) {}

  get(key: string, make: () => Value): Value {
    const value = this.values.get(key) ?? make();
    this.values.delete(key);
    this.values.set(key, value);
    for (const oldest of [...this.values.keys()].slice(0, -this.most)) this.values.delete(oldest);
    return value;
  }

  forget(key: string): void {
    this.values.delete(key);
  }
}
