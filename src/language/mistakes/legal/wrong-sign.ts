import { isLibraryName } from '../../../../sandbox/library.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { adviceToWrite, fixByWriting, replace, writing, type Finding } from '../finding.ts';
import { slipText } from '../words/slips.ts';
import type { LegalProgram } from './legal-program.ts';

/** `let v = (1, 2, 3)` or `return x, y`, of which only the last value counts. */
export function* valuesInRoundBrackets(program: LegalProgram): Iterable<Finding> {
  for (const list of program.all('SequenceExpression')) {
    const parent = program.parentOf(list);
    const isKept = /^(VariableDeclarator|AssignmentExpression|ReturnStatement)$/.test(parent?.type ?? '');
    const isPlain = list.expressions
      .slice(0, -1)
      .every(({ type }) => /^(Literal|Identifier|(Member|Binary)Expression)$/.test(type));
    if (
      !isKept ||
      !isPlain ||
      (parent?.type === 'AssignmentExpression' && isLibraryName(program.codeOf(parent.left)))
    )
      continue;
    const wrapped = { start: list.start - 1, end: list.end + 1 };
    const at = /^\([^]*\)$/.test(program.codeOf(wrapped)) ? wrapped : list;
    yield {
      kind: 'wrong-bracket',
      at,
      what: phrase(slipText.listBrackets),
      ...writing(`[${program.codeOf(list)}]`, at),
    };
  }
}

/** `scor: 0;`, which is read as a label that nothing jumps to. */
export function* colonForEquals(program: LegalProgram): Iterable<Finding> {
  for (const { label, body } of program.all('LabeledStatement')) {
    const at = body.type === 'ExpressionStatement' && program.signBetween(':', label.end, body.start);
    if (
      !at ||
      !program.variables.some(({ name }) => name === label.name) ||
      body.expression.type === 'AssignmentExpression'
    )
      continue;
    const advice = adviceToWrite(`${label.name} = ${program.codeOf(body.expression)}`);
    yield {
      kind: 'wrong-sign',
      at,
      what: phrase(slipText.wrong, { sign: ':' }),
      advice,
      fix: { ...fixByWriting('=', []), edits: [replace(at, ' =')] },
    };
  }
}
