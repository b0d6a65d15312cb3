import { phrase } from '../../../platform/i18n/message.ts';
import { endOfLine, type Span } from '../../assist/span.ts';
import type { Token } from '../../assist/tokens.ts';
import { parseJavaScript } from '../../parse.ts';
import { applyEdits, growthOf, type TextEdit } from '../../problem.ts';
import { fixByAdding, fixByRemoving, quote, writing, type Finding } from '../finding.ts';
import type { FixTrial } from '../fix-trial.ts';
import { slipText } from '../words/slips.ts';
import type { BrokenProgram } from './broken-program.ts';
import { repairsOf, type Repair } from './repairs.ts';

/** In characters parsed, over all the repairs of one search. */
const MOST_WORK = 1_000_000;
/** What any try costs, however short its text. */
const WORK_OF_A_TRY = 500;
/** So many of the repairs that let the program be read are examined for mistakes. */
const MOST_EXAMINED = 8;

/** The start of the outermost statement that holds this offset. What comes before it need not be read again. */
function restartBefore(program: BrokenProgram, offset: number): number {
  const { tokens, brackets, text } = program;
  const isStart = ({ start, text: word }: Token, index: number): boolean =>
    start < offset &&
    brackets.around[index] === -1 &&
    text[start - 1] === '\n' &&
    /^[;}]$/.test(program.textAt(index - 1)) &&
    /^(?!else|while|catch|finally)\w/.test(word);
  return tokens.findLast(isStart)?.start ?? 0;
}

/** The repairs that let the whole program be read or, if there are none, those that get well past the error. */
function working(program: BrokenProgram): Repair[] {
  const repairs = repairsOf(program).sort((a, b) => a.rank - b.rank);
  const { text, reach } = program;
  const restart = restartBefore(program, Math.min(...repairs.map(({ edit }) => edit.start)));
  const [whole, partial]: [Repair[], Repair[]] = [[], []];
  const isFurther = program.isBalanced ? endOfLine(text, reach + 1) : Infinity;
  let work = 0;
  for (const repair of repairs) {
    const { start, end, text: sign } = repair.edit;
    const rest = text.slice(restart, start) + sign + text.slice(end);
    const parsed = parseJavaScript(rest);
    if (parsed.ast) whole.push(repair);
    else if (restart + parsed.offset - growthOf([repair.edit]) > isFurther) partial.push(repair);
    work += WORK_OF_A_TRY + (parsed.ast ? rest.length : parsed.offset);
    if (work > MOST_WORK || whole.length === MOST_EXAMINED) break;
  }
  return whole.length > 0 ? whole : partial;
}

/** The part of a token that lies on one side of an edit. */
function neighbours(
  { tokens }: BrokenProgram,
  { start, end }: TextEdit,
): [Span | undefined, Span | undefined] {
  const [before, after] = [
    tokens.findLast((token) => token.start < start),
    tokens.find((token) => token.end > end),
  ];
  return [
    before && { start: before.start, end: Math.min(before.end, start) },
    after && { start: Math.max(after.start, end), end: after.end },
  ];
}

function describe(program: BrokenProgram, { edit, sort }: Repair, isSure: boolean): Finding | undefined {
  const [before, after] = neighbours(program, edit);
  const sign = edit.text.trim();
  const old = quote(program.codeOf(edit));
  if (sort === 'drop')
    return {
      kind: 'extra-sign',
      at: edit,
      what: phrase(slipText.extra, { sign: old }),
      advice: phrase(slipText.extraAdvice, { sign: old }),
      fix: fixByRemoving(old, edit),
    };
  if (sort === 'swap')
    return {
      kind: 'wrong-sign',
      at: edit,
      what: phrase(slipText.wrong, { sign: old }),
      ...(isSure ? writing(sign, edit) : { advice: phrase(slipText.operatorAdvice) }),
    };
  const leadsIn = sort === 'add' && after?.start === edit.start && before?.end !== edit.start;
  const at = leadsIn ? after : (before ?? after);
  if (!at) return undefined;
  const near = quote(program.codeOf(at));
  if (sort === 'operator') {
    const what = phrase(slipText.operator, { near, next: quote(after ? program.codeOf(after) : '') });
    return { kind: 'missing-operator', at: after ?? at, what, advice: phrase(slipText.operatorAdvice) };
  }
  if (sort !== 'add')
    return {
      kind: `missing-${sort}`,
      at,
      what: { message: slipText[sort], values: { near } },
      advice: phrase(slipText[`${sort}Advice`]),
    };
  const sure = at === after ? slipText.missingBefore : slipText.missingAfter;
  const what = phrase(isSure ? sure : slipText.seemsMissing, { sign, near });
  return { kind: 'missing-sign', at, what, advice: phrase(slipText.addAdvice), fix: fixByAdding(sign, edit) };
}

/**
 * For an error that no rule knows: adds, drops or swaps one sign near it, and takes the repair that leaves the fewest
 * mistakes. It is offered as a fix only if no other is as good.
 */
export function searchRepair(program: BrokenProgram, trial: FixTrial): Finding | undefined {
  const results = new Set<string>();
  const isNew = ({ edit }: Repair): boolean =>
    results.size < results.add(applyEdits(program.text, [edit]).replace(/\s/g, '')).size;
  const [best, rival] = working(program)
    .filter(isNew)
    .slice(0, MOST_EXAMINED)
    .map((repair) => ({ repair, mistakes: trial.mistakesAfter([repair.edit])?.length ?? Infinity }))
    .sort((a, b) => Math.sign(a.mistakes - b.mistakes) || 0);
  if (!best) return undefined;
  const isSure = !rival || rival.mistakes > best.mistakes || rival.repair.rank > best.repair.rank;
  const finding = describe(program, best.repair, isSure);
  return finding && !isSure ? { ...finding, fix: undefined } : finding;
}
