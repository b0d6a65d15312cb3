import { phrase, type Message } from '../../../platform/i18n/message.ts';
import { startOfLine } from '../../assist/span.ts';
import { quote, writing, type Finding } from '../finding.ts';
import { habitText } from '../words/habits.ts';
import { punctuationText } from '../words/punctuation.ts';
import { slipText } from '../words/slips.ts';
import type { BrokenProgram } from './broken-program.ts';
import { isInClass } from './function-heading.ts';
import { FORMS } from './forms.ts';
import { opensList } from './values-without-comma.ts';

/**
 * A slip that shows in one line. The message names the pattern's group `word`, or else all that it found. In `right`,
 * `$1` is a group; with a `…` it is only an example to follow.
 */
type Slip = readonly [
  pattern: RegExp,
  right: string,
  holds?: (program: BrokenProgram, found: RegExpMatchArray) => boolean,
];

const LONGEST_LINE = 300;

const inClass = (program: BrokenProgram): boolean => isInClass(program, program.stop);
const countOf = ({ tokens }: BrokenProgram, word?: string): number =>
  tokens.filter(({ text }) => text === word).length;

function inCall(program: BrokenProgram): boolean {
  const opener = program.brackets.around[program.stop] ?? -1;
  return opensList(program, opener) && program.textAt(opener - 2) !== 'function';
}

const SLIPS: readonly (readonly [kind: string, what: Message, ...slips: Slip[]])[] = [
  [
    'class-heading',
    slipText.classHeading,
    [/class (\w+) ?(?:\(([A-Z]\w*)\)|: ?(?:public )?([A-Z]\w*))/g, 'class $1 extends $2$3'],
    [/(class \w+) ?\( *\)/g, '$1'],
    [/class \w+ ?[(:]/g, FORMS.class],
  ],
  [
    'function-heading',
    slipText.wordInClass,
    [/\b(?<word>this|private|public|protected)[. ](\w+)/g, '$2', inClass],
  ],
  ['function-heading', slipText.functionBrackets, [/constructor(?= ?\{)/g, '$&()']],
  [
    'extra-word',
    slipText.onlyNew,
    [/\b(?<word>let|var|const) (\w+\.\w+)(?= ?=)/g, '$2'],
    [/\b(?<word>let|var) (\w+\[.+?\])(?= ?=)/g, '$2', ({ error }) => error.message.endsWith('declared')],
    [/\b(?<word>let|var) (?:\w+ ?= ?)?(\w+)/g, '$2', inCall],
  ],
  [
    'extra-word',
    slipText.extra,
    [/\b(let|var|const) (?<word>let|var|const)\b/g, '$1'],
    [/\b(\d+) ?(?<word>ms|px)\b/g, '$1', (program, [, , unit]) => countOf(program, unit) < 2],
    [/(?<=Pauza ?\()([\d.]+) ?(?<word>s|sec\p{L}*)(?=\))/gu, '$1 * 1000'],
    [/(?<=\w\()(?<word>\w+:) ?(\w+)(?:(, ?)\w+: ?(\w+))?(?:(, ?)\w+: ?(\w+))?/g, '$2$3$4$5$6', inCall],
    [
      /(?<word>function) ((\w+)\(.*\));/g,
      '$2;',
      ({ text }, [, , , name]) => text.split(`function ${name}(`).length > 2,
    ],
  ],
  ['function-heading', slipText.parameters, [/function \w+ ?\((?:\w+, ?)*[\d'"]/g, FORMS.function]],
  [
    'wrong-sign',
    slipText.wrong,
    [/(\w+) ?(?<word>:) ?(\w+)(?=;|$)/g, '$1 = $3', inClass],
    [/(?<=[(=] ?)(\w+) (?<word>:) (\d+)/g, '$1 / $3'],
    [/(?<== ?)(?<word>\[)(\w+ ?:[^\]]*)\]/g, '{ $2 }'],
    [/(\w+) ?(?<word>\+\+) ?(\d+)/g, '$1 += $3'],
    [/(?<=^ *)(\w+)(?<word>\()(\w+)\)\((\w+)\)(?= ?=)/g, '$1[$3][$4]'],
    [/(?<=^ *)(\w+)(?<word>\()(\w+)\)(?= ?= )/g, '$1[$3]'],
    [/(?<word>else)(?= ?:)/g, 'default'],
    [/(\d+) ?(?<word>%)(?=[;)]|$)/g, '$1 / 100', (_, { input = '' }) => input.includes('*')],
  ],
  [
    'assignment-to-value',
    slipText.notVariable,
    [/(?<=^ *)(?<word>Culoare\((.*?)\)) ?= ?(\w+)/g, 'Aprinde($2, $3)'],
  ],
  ['wrong-separator', slipText.separator, [/(\d+)(?<word>\.) (\w+)/g, '$1, $3', inCall]],
  [
    'wrong-bracket',
    slipText.listBrackets,
    [/(?<== ?)(?:(?:\d+|'[^']*'|"[^"]*")(?:, |(?=;|$))){2,}/g, '[$&]'],
  ],
  ['wrong-bracket', slipText.callBrackets, [/(Aprinde ?\([^()]+)\) ?([A-Z]+\b|\p{Ll}+(?=;|$))/gu, '$1, $2)']],
  ['missing-times', slipText.times, [/(\b\w|\d+|\)) x (\w+)/g, '$1 * $2']],
  ['spaced-operator', slipText.spaced, [/\b(\d+) (000)(?: (000))?/g, '$1$2$3']],
  [
    'quote-in-text',
    slipText.quoteInText,
    [/(?<=[(,=+:[] ?)'((?:[^'"]*\p{L}'(?=\p{L}))+[^'"]*)'/gu, '"$1"'],
    [/"([^"']* "(\p{L}+)[^"'+,]*"[^"']*)"/gu, "'$1'", (program, [, , word]) => countOf(program, word) < 2],
  ],
  [
    'python',
    habitText.python,
    [/(?<= )is not(?= \w+\))/g, '!=='],
    [/(?<= )is(?= \w+\))/g, '==='],
    [/(\w+) not in (\w+)/g, '!$2.includes($1)'],
    [/\blambda ([\w, ]+):/g, '($1) =>'],
    [/(?<=\w)\[(\w+):(-?\w+)\]/g, '.slice($1, $2)'],
    [/(?<=\w)\[(-?\w+):\]/g, '.slice($1)'],
    [/(?<=\w)\[:(-?\w+)\]/g, '.slice(0, $1)'],
    [/(\w+)\[::-1\]/g, '[...$1].reverse()', ({ text }, [, name]) => text.includes(`${name} = [`)],
    [/(\w+)\[::-1\]/g, "[...$1].reverse().join('')"],
    [/(?<== )([^=]+) if (.+) else ([^;]+)/g, '$2 ? $1 : $3'],
    [/\bdel (\w+)\[(\w+)\]/g, '$1.splice($2, 1)'],
    [/\[.+ for \w+ in .+\]/g, 'for (…) { v.push(…); }'],
  ],
  [
    'foreign-word',
    habitText.foreignWord,
    [/!<(?!=)/g, '>='],
    [/!>(?!=)/g, '<='],
    [/(?<= )->/g, '=>'],
    [/(\w+)(?<word>->)(\w+)/g, '$1.$3'],
    [/(\w+)(?<word>: ?(?:number|string|boolean))\b/g, '$1'],
    [/^ *(?<word>foreach) ?\(.*\{/g, 'for (const x of v) { … }'],
    [/^ *(?<word>repeat|repet[aă]|r[ée]p[ée]ter) ?(?:\(\d+\) ?\{|(?:de )?\d+)/gi, FORMS.for],
    [/^ *(?<word>forever|loop) ?[{:]/g, 'while (true) { … Pauza(100); }'],
    [/(?<=^ *)(?<word>set) (\w+) to (\S+)/g, '$2 = $3'],
    [/(?<=^ *)(?<word>change) (\w+) by (\S+)/g, '$2 += $3'],
    [/^ *(?<word>when|c[aâ]nd|quand) .*(?:key|tast|touche).*/gi, 'AscultaTaste((ev) => { … });'],
    [/\bif else\b/g, 'else if'],
    [/(?<word>\(int\)) ?([\w.]+|\([^()]*\))/g, 'Math.trunc($2)'],
    [/(?<=^ *)([A-Z]\w*\(.*\)) (?<word>[sș]i|and|et) ([A-Z]\w*\(.*\))/g, '$1; $3'],
    [/(?<word>struct) \w+/g, FORMS.class],
  ],
];

/** The slips that one pattern describes, at the place where the parser stopped. */
export function knownLine(program: BrokenProgram): Finding | undefined {
  const { text, error, reach } = program;
  const start = startOfLine(text, error.offset);
  const line = reach - start > LONGEST_LINE ? '' : text.slice(start, reach).trimEnd();
  for (const [kind, message, ...slips] of SLIPS) {
    // A quote in a text can hide a bracket. Otherwise a bracket with no partner is the likelier cause.
    if (!program.isBalanced && kind !== 'quote-in-text') continue;
    for (const [pattern, right, holds] of slips)
      for (const match of line.matchAll(pattern)) {
        const at = { start: start + match.index, end: start + match.index + match[0].length };
        if (error.offset < at.start || error.offset > at.end || holds?.(program, match) === false) continue;
        const word = quote(match.groups?.word ?? match[0]);
        const what = { message, values: { word, sign: word, found: word, code: word } };
        if (right.includes('…'))
          return { kind, at, what, advice: phrase(punctuationText.conditionAdvice, { shape: right }) };
        const code = right.replace(/\$(.)/g, (_, group: string) => match[Number(group) || 0] ?? '');
        const cure = writing(code, at);
        if (program.isHelpedBy(...(cure.fix?.edits ?? []))) return { kind, at, what, ...cure };
      }
  }
  return undefined;
}
