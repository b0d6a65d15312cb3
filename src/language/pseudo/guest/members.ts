import { FUNCTIONS, IHM } from './built-ins.ts';
import { constructorOf, isClass, methodsOf } from './classes.ts';
import { classNameOf, quoted } from './labels.ts';
import { hasContents } from './operators.ts';
import { refuse } from './refuse.ts';
import { checkCount, type Members, type Routine } from './routines.ts';

function isObject(value: unknown): value is Members {
  return typeof value === 'function' || (typeof value === 'object' && value !== null && !hasContents(value));
}

/** A member as pseudo-code sees it: without what JavaScript gives to every value. */
function memberOf(owner: unknown, name: string): unknown {
  if (owner === null || owner === undefined) refuse('member-of-nothing', { name });
  const found = (owner as Members)[name];
  if ((found as Routine | null | undefined)?.$$arity !== undefined) return found;
  return isObject(owner) && (!(name in Object.prototype) || Object.hasOwn(owner, name)) ? found : undefined;
}

function nameOf(owner: unknown): string {
  return owner === IHM
    ? 'IHM'
    : (isObject(owner) && typeof owner === 'object' && classNameOf(owner)) || quoted(owner);
}

/** The careful ways, which compiled code takes when its quick test fails. */
export const MEMBERS = {
  attribute(owner: unknown, name: string): unknown {
    const found = memberOf(owner, name);
    if (typeof found === 'function' && !Object.hasOwn(owner as object, name))
      refuse('method-not-called', { name });
    if (found !== undefined) return found;
    if (isClass(owner)) refuse('class-not-object', { owner: owner.name, name });
    if (!isObject(owner)) refuse('no-attributes', { value: quoted(owner), name });
    // A check may have put a method of its own on the object.
    const attributes = Object.keys(owner).filter((key) => typeof owner[key] !== 'function');
    return refuse('unset-attribute', { owner: nameOf(owner), name }, attributes);
  },

  owner(owner: unknown, name: string): unknown {
    if (isObject(owner)) return owner;
    return owner === null
      ? refuse('member-of-nothing', { name })
      : refuse('no-attributes', { value: quoted(owner), name });
  },

  receiver(owner: unknown, name: string, count: number): unknown {
    const found = memberOf(owner, name);
    if (typeof found === 'function') {
      checkCount(isClass(found) ? constructorOf(found) : (found as Routine), count);
      return owner;
    }
    if (isClass(owner)) refuse('class-not-object', { owner: owner.name, name });
    if (found !== undefined) refuse('attribute-called', { name, value: quoted(found) });
    const known = methodsOf(owner);
    if (isObject(owner)) refuse('unknown-method', { owner: nameOf(owner), name }, known);
    if (known.length === 0) refuse('no-attributes', { value: quoted(owner), name });
    return refuse(
      'unknown-built-in-method',
      { value: quoted(owner), name, methods: usualSpellings(known) },
      known,
    );
  },

  callable(given: unknown, name: string, count: number): unknown {
    const found =
      typeof given !== 'function' && Object.hasOwn(FUNCTIONS, name)
        ? FUNCTIONS[name as keyof typeof FUNCTIONS]
        : given;
    if (typeof found !== 'function') refuse('not-callable', { value: quoted(found) });
    checkCount(isClass(found) ? constructorOf(found) : (found as Routine), count);
    // The console is to show `True` and `Aucun`, whichever way it is written to.
    return name === 'Scrie' && !('$$arity' in found) ? IHM.affiche : found;
  },
};

function usualSpellings(names: string[]): string {
  return names.filter((name) => !/^(element|melange|insere)$/.test(name)).join(', ');
}
