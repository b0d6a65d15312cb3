import type { AnyNode, CallExpression } from 'acorn';
import { COLOURS } from '../../../sandbox/colours.ts';
import type { Fault } from '../../../sandbox/fault.ts';
import { callsThat, hasTrait, isLibraryName, LIBRARY, signatureOf } from '../../../sandbox/library.ts';
import { hertzInMelody, wordsOfMelody } from '../../../sandbox/notes.ts';
import { colourText } from '../words/colours.ts';
import { faultText } from '../words/faults.ts';
import { nameOf } from '../tree.ts';
import { argumentText } from './words/arguments.ts';
import { phrase } from '../../platform/i18n/message.ts';
import { adviceToWrite, quote } from '../mistakes/finding.ts';
import { slipText } from '../mistakes/words/slips.ts';
import { keyMeant } from '../mistakes/key-meant.ts';
import type { Outline } from './outline.ts';
import { callsOnTrail, isEmpty, reasonFor } from './reasons.ts';
import { replacing, type Finding, type Rule, type Scene } from './rule.ts';
import { withoutAccents } from '../../platform/accents.ts';

interface Given {
  readonly scene: Scene;
  readonly fault: Fault & { kind: 'argument' };
  readonly call: CallExpression;
  readonly argument: AnyNode;
  readonly value: string;
}

type ArgumentRule = (given: Given) => Finding | undefined;

const WHOLE_NUMBERS = ['coordinate', 'integer', 'size', 'side', 'length'];

/** How a value that belongs after `x` and `y` begins. A text of digits may be a coordinate in quotes. */
const SUBJECTS: Partial<Record<string, RegExp>> = { AprindeText: /^"(?!-?\d+"$)/, AprindeImagine: /^\[/ };

const isColour = (value: string): boolean => COLOURS.some((colour) => value === `"${colour}"`);

/** The call that failed, if each argument in its text is one that the library got. */
function plainCall({ code, offset }: Scene, names: readonly string[]): CallExpression | undefined {
  const call = code.callAt(offset);
  if (call?.type !== 'CallExpression' || !names.includes(nameOf(call.callee) ?? '')) return undefined;
  return call.arguments.some(({ type }) => type === 'SpreadElement') ? undefined : call;
}

function reordered(code: Outline, call: CallExpression, order: readonly number[]): string {
  const parts = order.map((index) => code.textOf(call.arguments[index] as AnyNode));
  return `${code.textOf(call.callee)}(${parts.join(', ')})`;
}

const swapped: ArgumentRule = ({ scene: { code }, fault, call, value }) => {
  const [first, second] = call.arguments;
  const count = call.arguments.length;
  const isColourFirst = fault.position === 0 && count === 3 && isColour(value);
  const isSubjectFirst =
    fault.position === 0 && count >= 3 && !isColour(value) && SUBJECTS[fault.call]?.test(value);
  const isDelayFirst =
    fault.expected === 'handler' && /^\d+$/.test(value) && /Identifier|Function/.test(second?.type ?? '');
  const areChoicesFirst =
    fault.expected === 'options' && first?.type === 'ArrayExpression' && value.startsWith('"');
  const order =
    isColourFirst || isSubjectFirst
      ? [1, 2, 0, 3].slice(0, count)
      : count === 2 && ((isDelayFirst && first?.type !== 'CallExpression') || areChoicesFirst) && [1, 0];
  if (!order) return undefined;
  const better = reordered(code, call, order);
  return {
    what: phrase(argumentText.swapped, { call: fault.call }),
    advice: phrase(argumentText.swappedAdvice, { code: quote(better) }),
    fix: replacing(call, better),
  };
};

const calledHandler: ArgumentRule = ({ scene: { code }, fault, argument }) => {
  if (fault.expected !== 'handler' || argument.type !== 'CallExpression') return undefined;
  const better =
    argument.arguments.length > 0 ? `() => ${code.textOf(argument)}` : code.textOf(argument.callee);
  return {
    what: phrase(argumentText.called, { call: fault.call, code: code.quote(argument) }),
    advice: phrase(argumentText.calledAdvice, { call: fault.call, code: better }),
    fix: replacing(argument, better),
  };
};

const colourAsText: ArgumentRule = ({ fault, argument, value }) => {
  const plain = (text: string): string => withoutAccents(text).replace(/[\s"]/gu, '').toLowerCase();
  const colour = COLOURS.find((name) => Object.values(colourText[name]).map(plain).includes(plain(value)));
  if (fault.expected !== 'colour' || !colour) return undefined;
  return {
    advice: phrase(argumentText.colourAdvice, { colour }),
    fix: argument.type === 'Literal' ? replacing(argument, colour) : undefined,
  };
};

const numberAsText: ArgumentRule = ({ scene: { code }, fault, argument, value }) => {
  const digits = /^"(-?(?:0|[1-9]\d*))"$/.exec(value)?.[1];
  if (!digits || ![...WHOLE_NUMBERS, 'duration', 'note', 'player'].includes(fault.expected)) return undefined;
  const what = phrase(argumentText.text, { call: fault.call, parameter: fault.parameter, value });
  if (argument.type === 'Literal')
    return { what, advice: phrase(argumentText.quotesAdvice, { digits }), fix: replacing(argument, digits) };
  // In `key + 1` the text has already been joined, so converting the whole would give the wrong number.
  if (argument.type === 'BinaryExpression') return { what, advice: phrase(argumentText.joinedAdvice) };
  const better = `Number(${code.textOf(argument)})`;
  return {
    what,
    advice: phrase(argumentText.convertAdvice, { code: better }),
    fix: replacing(argument, better),
  };
};

const fraction: ArgumentRule = ({ scene: { code }, fault, argument, value }) => {
  const isFraction = Number.isFinite(Number(value)) && !Number.isInteger(Number(value));
  if (!isFraction || !WHOLE_NUMBERS.includes(fault.expected) || argument.type === 'Literal') return undefined;
  const better = `Math.floor(${code.textOf(argument)})`;
  return {
    advice: phrase(argumentText.fractionAdvice, { parameter: fault.parameter, code: better }),
    fix: replacing(argument, better),
  };
};

const noValue: ArgumentRule = ({ scene, fault: { call, parameter }, argument, value }) => {
  const code = scene.code.quote(argument);
  if (!isEmpty(value) || code === value) return undefined;
  const reason = reasonFor(scene, argument);
  return reason
    ? {
        what: phrase(argumentText.because, { call, parameter, value, because: reason.because }),
        advice: reason.advice,
      }
    : {
        what: phrase(argumentText.from, { call, parameter, value, code }),
        advice: phrase(argumentText.fromAdvice, { code }),
        suspects: [argument, ...callsOnTrail(scene).flatMap((outer) => outer.arguments)],
      };
};

const wrongNote: ArgumentRule = ({ scene: { code }, fault: { expected }, call, argument }) => {
  const words =
    argument.type === 'Literal' && typeof argument.value === 'string' ? wordsOfMelody(argument.value) : [];
  const word = words.find((candidate) => hertzInMelody(candidate) === undefined);
  if (expected === 'melody' && word !== undefined)
    return {
      what: phrase(argumentText.noSuchNote, { word: quote(word) }),
      advice: phrase(argumentText.notesAdvice),
    };
  if (expected !== 'note' || word !== undefined || words.length < 2) return undefined;
  return {
    advice: phrase(argumentText.melodyAdvice),
    fix: replacing(call, code.textOf(call).replace('Sunet', 'Melodie')),
  };
};

const wrongKey: ArgumentRule = ({ fault, argument }) => {
  const key = fault.expected === 'key' && argument.type === 'Literal' && keyMeant(String(argument.value));
  return key ? { fix: replacing(argument, `'${key}'`) } : undefined;
};

/** `Aprinde(4.7)` or `Aprinde(4.7, ROSU)`. */
const dotForComma: ArgumentRule = ({ scene: { code }, fault, call, argument }) => {
  const [digits, next] = [code.textOf(argument), call.arguments[1]];
  const lacksY =
    fault.expected === 'coordinate' && fault.position === 0 && (!next || isColour(`"${code.textOf(next)}"`));
  if (!lacksY || !/^\d+\.\d+$/.test(digits)) return undefined;
  const better = digits.replace('.', ', ');
  return {
    what: phrase(slipText.separator, { sign: '.' }),
    advice: adviceToWrite(better),
    fix: replacing(argument, better),
  };
};

/** With a value left out, the later ones land in the wrong places. */
const tooFew: ArgumentRule = ({ fault, call, value }) => {
  const name = fault.call;
  if (!isLibraryName(name)) return undefined;
  const needed = LIBRARY[name].parameters.filter((each) => !('optional' in each || 'rest' in each)).length;
  const isColourEarly = isColour(value) && call.arguments.length === needed && fault.position === needed - 1;
  if (call.arguments.length >= needed && !(isColourEarly && hasTrait(name, 'draws-shapes'))) return undefined;
  return { advice: phrase(argumentText.tooFewAdvice, { signature: signatureOf(name) }) };
};

/** `AprindeText(1, 1, 'Scor: ', scor)`, as `Scrie` would take it. */
const textInParts: ArgumentRule = ({ scene: { code }, fault, call, argument, value }) => {
  const text = call.arguments[2];
  const isNumberAfter = fault.call === 'AprindeText' && fault.expected === 'colour' && /^-?\d/.test(value);
  if (!isNumberAfter || text?.type !== 'Literal' || !/[:= ]$/.test(String(text.value))) return undefined;
  const last = code.textOf(argument);
  const joined = `${code.textOf(text)} + ${/Binary|Logical|Conditional/.test(argument.type) ? `(${last})` : last}`;
  return {
    advice: phrase(argumentText.joinAdvice, { code: quote(joined) }),
    fix: replacing({ ...text, end: argument.end }, joined),
  };
};

const RULES = [
  wrongNote,
  wrongKey,
  swapped,
  calledHandler,
  colourAsText,
  textInParts,
  dotForComma,
  tooFew,
  numberAsText,
  fraction,
  noValue,
];

export const wrongArgument: Rule = (scene) => {
  const { fault } = scene;
  if (fault.kind !== 'argument') return undefined;
  const call = plainCall(scene, [fault.call]);
  const argument = call?.arguments[fault.position];
  if (!call || !argument) return undefined;
  // The drawing calls report a last coordinate that is `undefined` as left out.
  const value = fault.value ?? 'undefined';
  const given = { scene, fault, call, argument, value };
  const what = phrase(faultText.wrongArgument, { call: fault.call, parameter: fault.parameter, value });
  return { culprit: argument, what, ...RULES.map((rule) => rule(given)).find(Boolean) };
};

export const emptyRange: Rule = (scene) => {
  const call = scene.fault.kind === 'empty-range' ? plainCall(scene, ['Aleator']) : undefined;
  const isWrittenOut = call?.arguments.length === 2 && call.arguments.every(({ type }) => type === 'Literal');
  return isWrittenOut
    ? { culprit: call, fix: replacing(call, reordered(scene.code, call, [1, 0])) }
    : undefined;
};

const POINT_SETTERS = callsThat('draws', 'erases').filter(
  (name) => LIBRARY[name].parameters[0]?.kind === 'coordinate',
);

export const offScreen: Rule = (scene) => {
  const { fault } = scene;
  if (fault.kind !== 'off-screen') return undefined;
  const culprit = plainCall(scene, POINT_SETTERS)?.arguments[fault.x < 1 || fault.x > fault.width ? 0 : 1];
  return culprit && { culprit };
};
