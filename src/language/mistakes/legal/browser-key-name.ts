import type { AnyNode } from 'acorn';
import { hasTrait } from '../../../../sandbox/library.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { fixByWriting, replace, type Finding } from '../finding.ts';
import { unintendedText } from '../words/unintended.ts';
import type { LegalProgram } from './legal-program.ts';

const OUR_NAMES = { arrowup: 'sus', arrowdown: 'jos', arrowleft: 'stanga', arrowright: 'dreapta' };

/** The program's texts and the names of its fields, each with its node. */
function wordsOf(program: LegalProgram): { node: AnyNode; word: string }[] {
  const fields = [
    ...program.all('MemberExpression').flatMap(({ computed, property }) => (computed ? [] : property)),
    ...program.all('Property').flatMap(({ computed, key }) => (computed ? [] : key)),
    ...program.all('ObjectPattern').flatMap(({ properties }) => properties.flatMap(keyOf)),
  ];
  return [...new Set([...program.all('Literal'), ...fields])]
    .sort((a, b) => a.start - b.start)
    .flatMap((node) => {
      const word = node.type === 'Identifier' ? node.name : node.type === 'Literal' && node.value;
      return typeof word === 'string' ? { node, word } : [];
    });
}

function keyOf(property: AnyNode): AnyNode[] {
  return property.type === 'Property' && !property.computed ? [property.key] : [];
}

/**
 * A browser's name for an arrow, wherever it stands: in a table of moves, say, or in a function that is given the key.
 * It may be meant where the program reads an event's `code`, or has our name for that arrow too.
 */
export function* browserKeyNames(program: LegalProgram): Iterable<Finding> {
  const takesKeys = program.all('CallExpression').some(({ callee }) => {
    const name = program.freeName(callee);
    return hasTrait(name, 'listens-to-keys') || hasTrait(name, 'reads-held-key');
  });
  const words = takesKeys ? wordsOf(program) : [];
  for (const [theirs, ours] of Object.entries(OUR_NAMES)) {
    if (words.some(({ word }) => word === 'code' || word === ours)) continue;
    const places = words.filter(({ word }) => word.toLowerCase() === theirs).map(({ node }) => node);
    const [at] = places;
    if (!at) continue;
    const rewritten = (node: AnyNode): string => program.codeOf(node).replace(/\w+/, ours);
    const code = rewritten(at);
    yield {
      kind: 'impossible-key',
      at,
      what: phrase(unintendedText.browserKey, { found: program.quote(at) }),
      advice: phrase(unintendedText.keyMeant, { code }),
      fix: { ...fixByWriting(code, []), edits: places.map((node) => replace(node, rewritten(node))) },
    };
  }
}
