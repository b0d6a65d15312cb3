import { hasTrait } from '../../../../sandbox/library.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { unintendedText } from '../words/unintended.ts';
import type { AnyNode } from 'acorn';
import type { Variable } from 'eslint-scope';
import { isKey, NAMED_KEYS } from '../../../../sandbox/keys.ts';
import { fixByWriting, type Finding } from '../finding.ts';
import { keyMeant } from '../key-meant.ts';
import { browserKeyNames } from './browser-key-name.ts';
import type { LegalProgram } from './legal-program.ts';

/** The first parameters of the functions that are given keys. */
export function keyEvents(program: LegalProgram): Set<unknown> {
  const events = program.all('CallExpression').map(({ callee, arguments: [listener] }) => {
    if (!listener || !hasTrait(program.freeName(callee), 'listens-to-keys')) return undefined;
    return ('params' in listener ? listener : program.functionOf(listener))?.params[0];
  });
  const isNeverChanged = ({ references }: Variable): boolean => references.every((use) => !use.isWrite());
  const parameters = new Set<unknown>(events.filter(Boolean));
  return new Set(
    program.variables.filter((each) => parameters.has(each.identifiers[0]) && isNeverChanged(each)),
  );
}

/** Tells what is surely a key: the call itself, `ev.key`, or a variable that is never given anything else. */
function keyTest(program: LegalProgram): (node: AnyNode) => boolean {
  const events = keyEvents(program);
  const readsKey = (node: AnyNode | undefined): boolean => {
    if (node?.type === 'CallExpression') return hasTrait(program.freeName(node.callee), 'reads-key');
    if (node?.type !== 'MemberExpression' || node.computed) return false;
    return program.codeOf(node.property) === 'key' && events.has(program.variableOf(node.object));
  };
  const holdsKey = ({ defs, references }: Variable): boolean => {
    const writes = references.filter((use) => use.isWrite());
    const isOwn = defs.every(({ type }) => type === 'Variable');
    return (
      isOwn &&
      writes.length > 0 &&
      writes.every((use) => use.isWriteOnly() && readsKey(use.writeExpr as AnyNode))
    );
  };
  const holders = new Set<unknown>(program.variables.filter(holdsKey));
  return (node) => readsKey(node) || holders.has(program.variableOf(node));
}

function* check(program: LegalProgram, at: AnyNode | null | undefined, isStrict: boolean): Iterable<Finding> {
  if (at?.type !== 'Literal') return;
  const { value } = at;
  const isWrong =
    typeof value === 'string'
      ? value !== '' && !isKey(value)
      : typeof value === 'number' && (isStrict || value > 9);
  if (!isWrong) return;
  const meant = keyMeant(String(value));
  const mark = at.raw?.startsWith('"') ? '"' : "'";
  const code = meant && mark + meant + mark;
  const named = NAMED_KEYS.map((key) => `\`'${key}'\``).join(', ');
  yield {
    kind: 'impossible-key',
    at,
    what: phrase(unintendedText.key, { found: program.quote(at) }),
    advice: code ? phrase(unintendedText.keyMeant, { code }) : phrase(unintendedText.keyAdvice, { named }),
    fix: code ? fixByWriting(code, [at]) : undefined,
  };
}

/** A key compared with something that `TastaApasata` never returns. */
function* impossibleComparisons(program: LegalProgram): Iterable<Finding> {
  const isPressedKey = keyTest(program);
  for (const { operator, left, right } of program.all('BinaryExpression')) {
    if (!/^[=!]==?$/.test(operator)) continue;
    if (isPressedKey(left)) yield* check(program, right, operator.length === 3);
    if (isPressedKey(right)) yield* check(program, left, operator.length === 3);
  }
  for (const { discriminant, cases } of program.all('SwitchStatement'))
    for (const { test } of isPressedKey(discriminant) ? cases : []) yield* check(program, test, true);
}

export function impossibleKey(program: LegalProgram): Finding[] {
  const compared = [...impossibleComparisons(program)];
  const isNew = ({ at }: Finding): boolean => compared.every((other) => other.at !== at);
  return [...compared, ...[...browserKeyNames(program)].filter(isNew)];
}
