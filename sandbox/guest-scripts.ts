import { ORIGINAL_GLOBALS } from './built-ins.ts';
import boot from './guest/boot.ts?guest';
import type { LazyName } from './guest/lazy-loading.ts';
import clone from './guest/lazy/clone.ts?guest';
import collation from './guest/lazy/collation.ts?guest';
import console from './guest/lazy/console.ts?guest';
import dateFormat from './guest/lazy/date-format.ts?guest';
import date from './guest/lazy/date.ts?guest';
import keyCodes from './guest/lazy/key-codes.ts?guest';
import numberFormat from './guest/lazy/number-format.ts?guest';
import shapes from './guest/lazy/shapes.ts?guest';

const SCRIPTS: Record<LazyName, string> = {
  clone,
  collation,
  console,
  date,
  dateFormat,
  keyCodes,
  numberFormat,
  shapes,
};

const ORIGINALS = `{${ORIGINAL_GLOBALS.join()}}`;

/** An expression for `boot`. Round brackets about it would make the engine read it twice. */
export const BOOT_SCRIPT = `new function(${ORIGINALS}){return ${boot}}(globalThis).boot`;

/** A part of the guest that is parsed only once a program uses it: a function from the original globals to its exports. */
export function lazyScript(name: LazyName): string {
  return `(${ORIGINALS}) => ${SCRIPTS[name]}`;
}
