import type { AnyNode } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import type { Sandbox } from '../../../../sandbox/sandbox.ts';
import { argumentsIn, literalFirstValues, literalsOf } from '../../../language/literal-values.ts';
import { parseJavaScript } from '../../../language/parse.ts';
import type { Source } from '../../../language/source.ts';
import { STEPS_WHEN_BROKEN } from '../../../packs/grade.ts';
import type { Aspect } from '../case-inputs.ts';
import { outcomeOf } from '../outcome.ts';
import type { Example } from './write-guess.ts';

const WRITERS: Readonly<Record<string, Aspect>> = {
  Scrie: 'console',
  'console.log': 'console',
  Mesaj: 'caption',
};
const CHOICES: readonly AnyNode['type'][] = ['IfStatement', 'ConditionalExpression', 'SwitchStatement'];
const MOST_VARIABLES_TRIED = 10;

function hasInputOrResult({ input, outcome }: Example): boolean {
  const { called, keys, lines = [], answers = [] } = input;
  if (called)
    return !!outcome.result || !!called.before || argumentsIn(called.call, called.name)?.length !== 0;
  const hasMoves = !!keys?.replace(/<wait[^>]*>/g, '').trim();
  return hasMoves || lines.length + answers.length + Object.keys(input.with ?? {}).length > 0;
}

/** Some words that are checked do not stand ready in the program, or are chosen by a condition. */
function worksOutWords(
  { text, language }: Source,
  examples: readonly Example[],
  aspects: readonly Aspect[],
): boolean {
  if (language === 'pseudo') {
    const shown = examples.flatMap(({ outcome }) => [
      ...(aspects.includes('console') ? outcome.lines : []),
      ...(aspects.includes('caption') ? [outcome.caption] : []),
    ]);
    return shown.some((words) => words && !text.includes(`"${words}"`) && !text.includes(`'${words}'`));
  }
  const { ast } = parseJavaScript(text);
  if (!ast) return false;
  let isWorkedOut = false;
  fullAncestor(ast, (node, _state, ancestors) => {
    if (node.type !== 'CallExpression') return;
    const aspect = WRITERS[text.slice(node.callee.start, node.callee.end)];
    if (!aspect || !aspects.includes(aspect)) return;
    isWorkedOut ||= !literalsOf(node.arguments) || ancestors.some(({ type }) => CHOICES.includes(type));
  });
  return isWorkedOut;
}

function otherValues(value: unknown): unknown[] {
  if (typeof value === 'number') return [value + 1, 0, 100 * value];
  if (typeof value === 'boolean') return [!value];
  if (typeof value === 'string') return [`${value}a`];
  return Array.isArray(value) ? [value.map((item: unknown) => otherValues(item)[0] ?? item)] : [];
}

/** A picture that no variable can change is only drawn, however many loops draw it. */
async function pictureFollowsVariable(
  sandbox: Sandbox,
  source: Source,
  { input, outcome }: Example,
): Promise<boolean> {
  const impatient = sandbox.allowing(STEPS_WHEN_BROKEN);
  for (const [name, first] of [...literalFirstValues(source.text)].slice(0, MOST_VARIABLES_TRIED)) {
    for (const value of otherValues(first)) {
      const { screen, error } = await outcomeOf(impatient, {
        source,
        input: { ...input, with: { [name]: value } },
      });
      if (!error && screen.join() !== outcome.screen.join()) return true;
    }
  }
  return false;
}

/** Whether the solution works out what these examples expect. If not, to print or paint it is the whole task. */
export async function computes(
  sandbox: Sandbox,
  source: Source,
  examples: readonly Example[],
  aspects: readonly Aspect[],
): Promise<boolean> {
  if (examples.some(hasInputOrResult) || worksOutWords(source, examples, aspects)) return true;
  const run = examples.find(({ input }) => !input.called);
  return !!run && aspects.includes('screen') && pictureFollowsVariable(sandbox, source, run);
}
