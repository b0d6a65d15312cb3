import { COLOURS } from '../../../../sandbox/colours.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { habitText } from '../words/habits.ts';
import { nameText } from '../words/names.ts';
import type { AnyNode } from 'acorn';
import type { Reference } from 'eslint-scope';
import { fixByWriting, type Finding } from '../finding.ts';
import { callFor, colourFor, keywordFor } from '../foreign-words.ts';
import { spellingAdvice } from '../spelling-advice.ts';
import { closest, plain } from '../spelling.ts';
import { absentHelp } from './absent.ts';
import { bareWord } from './bare-word.ts';
import { readIntoUnknown } from './dropped-result.ts';
import { foreignConsole } from './foreign-console.ts';
import { foreignName } from './foreign-name.ts';
import { COMMON_NAMES } from './given-names.ts';
import { nodeOf, type LegalProgram } from './legal-program.ts';
import { fieldWithoutThis } from './objects.ts';
import { isUsedAsData, parameterKindOf } from './values.ts';
import { isConstant, isSeenFrom, undeclared, variablesSeenFrom } from './undeclared.ts';

type Help = Pick<Finding, 'advice' | 'fix'> & Partial<Pick<Finding, 'what'>>;

/** The library's names that learners also give to variables. */
const NOUNS = ['Culoare', 'Matrice', 'Vector', 'Mesaj', 'Harta'];

/** The keywords that could stand where the name does. */
function keywordsAt(program: LegalProgram, node: AnyNode): string[] {
  const parent = program.parentOf(node);
  if (parent?.type === 'ExpressionStatement') return ['else', 'return', 'break', 'continue', 'do', 'let'];
  if (!parent || !program.isCalled(node)) return ['true', 'false', 'null', 'this'];
  return program.parentOf(parent)?.type === 'ExpressionStatement' ? ['if', 'while', 'return'] : [];
}

function helpFor(program: LegalProgram, use: Reference, uses: Reference[], assigned: string[]): Help {
  const node = nodeOf(use);
  const { name } = node;
  const keywords = keywordsAt(program, node);
  const isChanged = uses.some((other) => other.isWrite());
  const own = variablesSeenFrom(use.from)
    .filter((variable) => !isChanged || !isConstant(variable))
    .map((variable) => variable.name);
  // `Culoare` is no mend for the `culoare` of `Aprinde(1, 1, culoare)`.
  const given = isUsedAsData(program, node)
    ? COMMON_NAMES.filter((each) => !NOUNS.includes(each))
    : COMMON_NAMES;
  const guesses = closest(name, [...own, ...assigned, ...program.supported, ...given, ...keywords]);
  const fixTo = (meant: string): Help['fix'] => {
    const fits = (other: Reference): boolean =>
      own.includes(meant) ? isSeenFrom(other.from, meant) : other === use || !keywords.includes(meant);
    return fixByWriting(meant, uses.filter(fits).map(nodeOf));
  };

  const field = fieldWithoutThis(program, node);
  if (field) return field;
  const elsewhere = program.variables.find((variable) => variable.name === name)?.identifiers[0];
  if (elsewhere) {
    const { line } = program.lines.positionOf((elsewhere as AnyNode).start);
    return { what: phrase(nameText.outOfScope, { name, line }), advice: phrase(nameText.outOfScopeAdvice) };
  }
  const known = bareWord(program, node) ?? absentHelp(program, node);
  if (known) return known;
  const [meant, rival] = guesses;
  if (!meant || plain(meant) !== plain(name) || program.text[node.end] === '<') {
    const colour = colourFor(name);
    if (colour) return { advice: phrase(nameText.colour, { meant: colour }), fix: fixTo(colour) };
    const foreign = foreignName(program, node);
    if (foreign) return foreign;
    const code = program.isCalled(node) ? callFor(name) : undefined;
    const word = code ?? keywords.find((keyword) => keyword === keywordFor(name));
    // `Scrie` would print the `%d` of a format as it stands.
    if (name === 'printf' && /^\(["'][^"']*%/.test(program.text.slice(node.end, node.end + 200)))
      return { advice: phrase(habitText.useScrie) };
    if (word) return { advice: phrase(habitText.writeInstead, { code: word }), fix: fixTo(word) };
  }
  const wanted = parameterKindOf(program, node);
  if (wanted === 'colour' && (!meant || rival))
    return {
      advice: phrase(nameText.colours, { colours: COLOURS.map((colour) => `\`${colour}\``).join(', ') }),
    };
  if (meant && rival) return { advice: phrase(nameText.either, { meant, rival }) };
  if (meant) return { advice: spellingAdvice(name, meant), fix: fixTo(meant) };
  const parent = program.parentOf(node);
  const isCompared =
    parent?.type === 'BinaryExpression' && parent.right === node && /^[=!]=/.test(parent.operator);
  const mayBeText = (wanted === 'anything' && name.length > 2) || (isCompared && name.length > 1);
  const usual = program.isCalled(node) ? nameText.defineIt : nameText.declareIt;
  const advice = phrase(mayBeText ? nameText.quoteOrDeclare : usual, { name });
  return readIntoUnknown(program, node) ?? { advice };
}

/** A name that is read, though nothing declares it or gives it a value. */
export function* unknownName(program: LegalProgram): Iterable<Finding> {
  const names = undeclared(program);
  // In a class, assigning makes no variable.
  const makes = (use: Reference): boolean =>
    use.isWriteOnly() && !program.around(nodeOf(use), ({ type }) => type === 'ClassBody');
  const assigned = names.filter(([, uses]) => uses.some(makes)).map(([name]) => name);
  const known = new Set([...assigned, ...(program.freeUses.has('cout') ? ['endl'] : [])]);
  for (const [name, uses] of names) {
    for (const use of known.has(name) ? [] : uses) {
      const at = nodeOf(use);
      const help = foreignConsole(program, at) ?? helpFor(program, use, uses, assigned);
      yield {
        kind: 'unknown-name',
        severity: 'error',
        at,
        what: phrase(nameText.unknown, { name }),
        ...help,
      };
    }
  }
}
