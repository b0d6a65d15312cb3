import { phrase } from '../../../platform/i18n/message.ts';
import { writing, type Finding } from '../finding.ts';
import { habitText } from '../words/habits.ts';
import type { BrokenProgram } from './broken-program.ts';
import { countingLoop, outsideTexts, translateLines, type Translation } from './line-translation.ts';

const SIGNS = new Map(
  Object.entries({
    '=': '===',
    '≠': '!==',
    '<>': '!==',
    '≤': '<=',
    '≥': '>=',
    și: '&&',
    şi: '&&',
    si: '&&',
    et: '&&',
    sau: '||',
    ou: '||',
    mod: '%',
  }),
);
/** The lines that an exam paper draws beside a block. */
const FRAME = /^[┌│└├|\s]+/;
const ARROW = /^(\p{L}[\p{L}\w[\]]*) *(?:←|⟵|<-(?= ))\s*(.+)$/u;

function expression(code: string): string {
  return outsideTexts(code.replace(/[„“”]/g, '"'), (part) =>
    part
      .replace(/[<>!=]==?|<>|[=≠≤≥]|(?<= )\p{L}+(?= )/gu, (sign) => SIGNS.get(sign) ?? sign)
      .replace(/(?<![\p{L}\w\]])\[([^[\]]*\/[^[\]]*)\]/gu, 'Math.floor($1)')
      .replace(/(\w+) div (\w+)/g, 'Math.floor($1 / $2)'),
  );
}

function reading(names: string): string {
  const list = names
    .replace(/\(.*/, '')
    .split(',')
    .map((name) => name.trim());
  return list.map((name) => `${name} = Citeste('${name}?');`).join(' ');
}

function counting(name: string, range: string): string {
  const [from = '', to, step] = expression(range).split(/\s*,\s*| [àa] | la /);
  return countingLoop(name, from, `${step?.startsWith('-') ? '>=' : '<='} ${to}`, step);
}

/** Romanian and French, with or without accents. */
const LINES: readonly (readonly [RegExp, (first: string, second: string) => Translation])[] = [
  [/^(?:cite[sșş]te|lire) +(\p{L}.*)$/iu, (names) => ({ code: reading(names) })],
  [
    /^(?:scrie|afficher|[ée]crire) +([\p{L}\d"'„[-].*)$/iu,
    (values) => ({ code: `Scrie(${expression(values)});` }),
  ],
  [/^(?:dac[aă]|si) (.+) (?:atunci|alors)$/i, (test) => ({ code: `if (${expression(test)})`, opens: true })],
  [/^(?:altfel|sinon)$/i, () => ({ code: 'else', opens: true, closes: true })],
  [
    /^(?:c[aâî]t timp|tant que) (.+) (?:execut[aă]|faire)$/i,
    (test) => ({ code: `while (${expression(test)})`, opens: true }),
  ],
  [
    /^(?:pentru|pour) (\S+?) *(?:←|<-|=|(?:allant )?de(?: la)? ) *(.+) (?:execut[aă]|faire)$/i,
    (name, range) => ({ code: counting(name, range), opens: true }),
  ],
  [/^repet[aă]$/i, () => ({ code: 'do', opens: true })],
  [/^p[aâî]n[aă] c[aâî]nd (.+)$/i, (test) => ({ code: `while (!(${expression(test)}));`, closes: true })],
  [
    /^(?:■|sf[aâî]r[sșş]it[ _]\p{L}[\p{L} _]*|fin ?(?:si|pour|tant ?que))$/iu,
    () => ({ code: '', closes: true }),
  ],
  [ARROW, (name, value) => ({ code: `${name} = ${expression(value)};` })],
];

function known(line: string): Translation | undefined {
  const code = line.replace(FRAME, '').replace(/;$/, '');
  for (const [shape, write] of LINES) {
    const found = shape.exec(code);
    if (found) return write(found[1] ?? '', found[2] ?? '');
  }
  return undefined;
}

/** The pseudo-code of school and of exams: `citește n`, `s ← 0`, `cât timp … execută`. One fix rewrites it all. */
export function schoolCode(program: BrokenProgram): Finding | undefined {
  // `Scrie "a";` has only lost its brackets, and a lone `altfel` is one foreign word.
  const isSchool = (line: string): boolean => !/^(Scrie|Citeste|altfel$|repeta$)/.test(line) && !!known(line);
  const translated = translateLines(
    program,
    'school-code',
    isSchool,
    (line) => known(line) ?? { code: line.replace(/^[┌│└├\s]+/, '').replace(/←/g, '=') },
  );
  const arrow = program.tokens[program.stop];
  if (translated || arrow?.text !== '←') return translated;
  return {
    kind: 'school-code',
    at: arrow,
    what: phrase(habitText.school, { found: '←' }),
    ...writing('=', arrow),
  };
}
