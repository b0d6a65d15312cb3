const world = globalThis;
const { defineProperty, deleteProperty, getOwnPropertyDescriptor } = Reflect;
const OwnReferenceError = ReferenceError;
const covered = new Map<string, PropertyDescriptor | undefined>();

/** A main program that waits is run as several scripts. A `let` of a later one is too early to use, not unknown. */
export function reserve(...names: string[]): void {
  for (const name of names) {
    const refuse = (): never => {
      throw new OwnReferenceError(`${name} is not initialized`);
    };
    covered.set(name, getOwnPropertyDescriptor(world, name));
    defineProperty(world, name, { get: refuse, set: refuse, configurable: true, enumerable: false });
  }
}

/** Call once the names have been declared. */
export function release(...names: string[]): void {
  for (const name of names) {
    const former = covered.get(name);
    if (former) defineProperty(world, name, former);
    else deleteProperty(world, name);
  }
}
