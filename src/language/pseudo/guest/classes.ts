import { IHM } from './built-ins.ts';
import { quoted } from './labels.ts';
import { refuse } from './refuse.ts';
import { checkCount, define, rename, routine, type Members, type Routine } from './routines.ts';

/** Only a traced run has it. It sees the other objects being made through their constructors. */
declare const $$made: ((object: object) => void) | undefined;

interface Prototype extends Members {
  $$construct?: Routine;
  /** The error for a class that has been named as a parent, and is not defined yet. */
  $$missing?: Error;
}

export interface Class extends Routine {
  prototype: Prototype;
}

const classes = new Map<string, Class>();
const { create, getPrototypeOf, setPrototypeOf } = Object;

export function isClass(value: unknown): value is Class {
  return typeof value === 'function' && classes.get(value.name) === value;
}

function classNamed(name: string): Class {
  const known = classes.get(name);
  if (known) return known;
  const made = function (this: object, ...values: never[]): object {
    if (prototype.$$missing) throw prototype.$$missing;
    const object = new.target ? this : (create(prototype) as object);
    if (prototype.$$construct) prototype.$$construct.apply(object, values);
    else if (typeof $$made === 'function') $$made(object);
    return object;
  } as Class;
  const { prototype } = made;
  rename(made, name);
  classes.set(name, made);
  return made;
}

export function constructorOf({ name, prototype }: Class): Routine {
  if (prototype.$$missing) throw prototype.$$missing;
  return prototype.$$construct ?? routine(name, [], () => null);
}

/** A parent may be defined later, even in a later file. The error is made now, so that it points at `INHERITS`. */
function awaited(name: string): Class {
  const known = [...classes.keys()];
  const parent = classNamed(name);
  try {
    refuse('unknown-class', { name }, known);
  } catch (error) {
    define(parent.prototype, '$$missing', error);
  }
  return parent;
}

function inherit({ name, prototype }: Class, parentName: string): void {
  const parent = (classes.get(parentName) ?? awaited(parentName)).prototype;
  const former = getPrototypeOf(prototype) as object;
  if (former !== Object.prototype && former !== parent)
    refuse('second-parent', { name, parent: former.constructor.name });
  if (parent === prototype || Object.prototype.isPrototypeOf.call(prototype, parent))
    refuse('inheritance-cycle', { name });
  setPrototypeOf(prototype, parent);
}

/** The names of the methods that pseudo-code can call on a value. */
export function methodsOf(value: unknown): string[] {
  const names: string[] = [];
  for (let owner = Object(value) as object | null; owner; owner = getPrototypeOf(owner) as object | null) {
    if (Array.isArray(owner) && owner !== Array.prototype) continue;
    for (const [name, { value: found }] of Object.entries(Object.getOwnPropertyDescriptors(owner)))
      if (name[0] !== '$' && (found as Routine | null)?.$$arity !== undefined) names.push(name);
  }
  return names;
}

export const CLASSES = {
  /** The constructor's key is the empty text. */
  defineClass(name: string, parent: string | null, members: [key: string, code: Routine][]): object {
    if (name === 'IHM') return Object.assign(IHM, Object.fromEntries(members));
    const made = classNamed(name);
    delete made.prototype.$$missing;
    if (parent) inherit(made, parent);
    for (const [key, code] of members) {
      if (key) rename(code, `${name}.${key}`);
      define(made.prototype, key || '$$construct', code);
    }
    return made;
  },

  inherited(className: string, name: string, count: number): Routine {
    const parent = getPrototypeOf(classNamed(className).prototype) as Prototype;
    if (parent === Object.prototype) refuse('no-parent', { name: className });
    const found = name ? parent[name] : constructorOf(parent.constructor as Class);
    if (typeof found !== 'function')
      refuse('unknown-method', { name, owner: parent.constructor.name }, methodsOf(parent));
    checkCount(found as Routine, count);
    return found as Routine;
  },

  isA(value: unknown, given: unknown[]): boolean {
    if (given.length !== 1)
      refuse('argument-count', { signature: 'est_un(Classe)', given: given.length, wanted: 1 });
    const [wanted] = given;
    if (typeof wanted !== 'function' || !wanted.prototype) refuse('not-a-class', { value: quoted(wanted) });
    return value instanceof wanted;
  },
};
