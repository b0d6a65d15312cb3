import { parse, type AnyNode, type Program as Ast } from 'acorn';
import { GUEST_SCRIPT, type Frame } from '../../../sandbox/fault.ts';
import { isStackOverflow } from '../../../sandbox/host-errors.ts';
import { ASKING_CALLS, callsThat } from '../../../sandbox/library.ts';
import type { Program, Script } from '../../../sandbox/program.ts';
import { Lines } from '../lines.ts';
import { anyWord } from '../source.ts';
import { findWaits, needsOwnFunction } from './find-waits.ts';
import { declarationsOf, splitAtWaits, type Declarations } from './top-level.ts';
import { holds } from '../tree.ts';

/** The library's, and that of the pseudo-code: `IHM.choisit`. */
const WAITING_NAMES = [...callsThat('pauses'), ...ASKING_CALLS, 'choisit'];
const MENTIONS_WAIT = anyWord(WAITING_NAMES);
const FIXED_GLOBALS = ['undefined', 'NaN', 'Infinity'];

interface File {
  readonly script: Script;
  readonly ast: Ast;
  readonly declared: Declarations;
}

const rewritten = new WeakMap<Program, Program>();

/**
 * The same program, made to leave the engine wherever it waits. It does what the given one does, turn for turn, and
 * its faults name the same places. A wait that the rewriting does not reach still blocks.
 */
export function withoutBlocking(program: Program): Program {
  const result = rewritten.get(program) ?? rewriteIfPossible(program);
  rewritten.set(program, result);
  return result;
}

function rewriteIfPossible(program: Program): Program {
  const own = program.scripts.filter(({ name }) => name !== GUEST_SCRIPT);
  if (!own.some(({ code }) => MENTIONS_WAIT.test(code))) return program;
  try {
    const files = own.map(read);
    return canRewrite(files) ? rewrite(program, files) : program;
  } catch (error) {
    if (isStackOverflow(error) || error instanceof SyntaxError) return program;
    throw error;
  }
}

/** Throws a `SyntaxError` where the added counts have made the text too deep to parse. */
function read(script: Script): File {
  const ast = parse(script.code, { ecmaVersion: 'latest', sourceType: 'script', preserveParens: true });
  return { script, ast, declared: declarationsOf(ast) };
}

/** With these, a name cannot be followed, or cannot stand in a generator. */
function hidesNames(node: AnyNode): boolean {
  return node.type === 'WithStatement' || (node.type === 'Identifier' && /^(eval|yield)$/.test(node.name));
}

function canRewrite(files: readonly File[]): boolean {
  if (files.some(({ ast, declared }) => declared.hasBareFunction || needsOwnFunction(ast))) return false;
  if (files.some(({ script, ast }) => /with|eval|yield/.test(script.code) && holds(ast, hidesNames)))
    return false;
  // What the engine does about a name that is declared twice depends on where each script begins.
  const shareable = files.flatMap(({ declared }) => [...declared.variables, ...declared.functions]);
  const taken = new Set([...FIXED_GLOBALS, ...shareable]);
  const single = files.flatMap(({ declared }) => [
    ...declared.lexical,
    ...new Set(declared.blockFunctions.values()),
  ]);
  return new Set(single).size === single.length && !single.some((name) => taken.has(name));
}

function rewrite(program: Program, files: readonly File[]): Program {
  const waits = findWaits(
    files.map(({ ast }) => ast),
    WAITING_NAMES.filter((name) => !program.ownNames.includes(name)),
  );
  if (waits.calls.size === 0) return program;
  const twinStarts = [...waits.functions.keys()].map(({ start }) => start).sort((a, b) => a - b);
  const origins = new Map<string, (frame: Frame) => Frame>();

  function scriptsOf({ script, ast, declared }: File): Script[] {
    const original = new Lines(script.code);
    const frameAt = ({ functionName }: Frame, offset: number): Frame => ({
      functionName,
      script: script.name,
      ...original.codePointPositionOf(offset),
    });
    const sites = `sites/${script.name}`;
    origins.set(sites, (frame) => frameAt(frame, frame.column));
    const parts = splitAtWaits(ast, declared, {
      text: script.code,
      waits,
      twinStarts,
      blockFunctions: new Set(declared.blockFunctions.keys()),
      siteOf: (offset) => `${sites}:1:${offset}`,
    });
    return parts.map(({ output, opensStatement }, index) => {
      const name = `part${index}/${script.name}`;
      const { code } = output;
      const lines = new Lines(code);
      origins.set(name, (frame) => frameAt(frame, output.sourceOffsetOf(lines.offsetOfCodePoint(frame))));
      return { name, code, opensStatement };
    });
  }

  return {
    ...program,
    scripts: program.scripts.flatMap((script) => {
      const file = files.find((each) => each.script === script);
      return file ? scriptsOf(file) : script;
    }),
    originOf: (frame) => origins.get(frame.script)?.(frame) ?? frame,
  };
}
