import { ORIGINAL_GLOBALS } from './built-ins.ts';
import type { LazyName } from './guest/lazy-loading.ts';
import clone from './guest/lazy/clone.ts?guest';
import collation from './guest/lazy/collation.ts?guest';
import console from './guest/lazy/console.ts?guest';
import dateFormat from './guest/lazy/date-format.ts?guest';
import date from './guest/lazy/date.ts?guest';
import numberFormat from './guest/lazy/number-format.ts?guest';

const SCRIPTS: Record<LazyName, string> = { clone, collation, console, date, dateFormat, numberFormat };

/** A part of the guest that is parsed only once a program uses it: a function from the original globals to its exports. */
export function lazyScript(name: LazyName): string {
  return `({${ORIGINAL_GLOBALS.join()}}) => ${SCRIPTS[name]}`;
}
