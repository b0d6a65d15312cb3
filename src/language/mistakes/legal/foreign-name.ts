import type { AnyNode, Identifier } from 'acorn';
import { adviceToWrite, writing, type Finding } from '../finding.ts';
import type { LegalProgram } from './legal-program.ts';
import { operandCode } from './values.ts';

/** JavaScript for the functions of C++ and Python. `$1` and `$2` are the arguments, and `$*` is all of them. */
const CALLS = new Map(
  Object.entries({
    len: '$1.length',
    strlen: '$1.length',
    str: 'String($*)',
    to_string: 'String($*)',
    int: 'Math.trunc($*)',
    stoi: 'Number($*)',
    atoi: 'Number($*)',
    float: 'Number($*)',
    fabs: 'Math.abs($*)',
    input: 'Citeste($*)',
    randint: 'Aleator($*)',
    'random.randint': 'Aleator($*)',
    'random.random': 'Math.random()',
    pickRandom: 'Aleator($*)',
    ask: 'Citeste($*)',
    enumerate: '$1.entries()',
    rand: 'Aleator(0, 32767)',
    random: 'Math.random()',
    sleep: 'Pauza(1000 * $1)',
    'time.sleep': 'Pauza(1000 * $1)',
    Sleep: 'Pauza($*)',
    delay: 'Pauza($*)',
    swap: '[$1, $2] = [$2, $1]',
    sum: '$1.reduce((a, b) => a + b, 0)',
    sorted: '$1.toSorted((a, b) => a - b)',
    ord: '$1.charCodeAt(0)',
    chr: 'String.fromCharCode($*)',
    toupper: '$1.toUpperCase()',
    tolower: '$1.toLowerCase()',
  }),
);
const VALUES = new Map(
  Object.entries({
    None: 'null',
    nullptr: 'null',
    self: 'this',
    M_PI: 'Math.PI',
    PI: 'Math.PI',
    INT_MAX: 'Infinity',
    INT_MIN: '-Infinity',
  }),
);
/** These have no JavaScript that could simply take their place. */
const EXAMPLES = new Map(
  Object.entries({
    range: 'for (let i = 0; i < n; i++)',
    vector: 'let v = [];',
    wait: 'Pauza(1000)',
    sort: 'v.sort((a, b) => a - b)',
  }),
);

/** Nothing, if the call lacks an argument that the pattern needs, or has one that it would lose. */
export function filledIn(
  program: LegalProgram,
  pattern: string,
  values: readonly AnyNode[],
  owner?: AnyNode,
): string | undefined {
  const count = new Set(pattern.match(/\$[1-9]/g)).size;
  if (!pattern.includes('$*') && count !== values.length) return undefined;
  return pattern.replace(/\$(.)/g, (_, place: string) =>
    place === '*'
      ? values.map((value) => program.codeOf(value)).join(', ')
      : operandCode(program, [owner, ...values][Number(place)] as AnyNode),
  );
}

/** For an unknown name that another language has, such as `sqrt` or `len`. */
export function foreignName(
  program: LegalProgram,
  node: Identifier,
): Pick<Finding, 'advice' | 'fix'> | undefined {
  const value = VALUES.get(node.name);
  if (value) return writing(value, node);
  const parent = program.parentOf(node);
  const example = EXAMPLES.get(node.name);
  if (example && (program.isCalled(node) || program.text[node.end] === '<'))
    return { advice: adviceToWrite(example) };
  const callee = parent?.type === 'MemberExpression' ? parent : node;
  const call = program.parentOf(callee);
  if (call?.type !== 'CallExpression' || call.callee !== callee) return undefined;
  const name = program.codeOf(callee);
  const takesList = /^(min|max)$/.test(name) && call.arguments.length === 1;
  const pattern =
    CALLS.get(name === 'random' && call.arguments.length === 2 ? 'randint' : name) ??
    (Object.hasOwn(Math, name) && name !== 'log' ? `Math.${name}(${takesList ? '...' : ''}$*)` : undefined);
  const code = pattern && filledIn(program, pattern, call.arguments);
  return code ? writing(code, call) : undefined;
}
