import type { AnyNode, Program } from 'acorn';
import { full } from 'acorn-walk';
import { EXAMINE_LOOP, SUSPECT_LOOP } from '../../../sandbox/program.ts';
import { assignmentIn } from '../assignments.ts';
import { topLevelFunctions, type OwnFunction } from './own-functions.ts';
import { usesReflection } from './reflection.ts';
import type { TestedLoop } from './statements.ts';
import { keyIn, Variables, type VariableKey } from './variables.ts';

/** A loop that can describe its state, with the variables that it then lists. */
export interface GuardedLoop {
  readonly loop: TestedLoop;
  readonly keys: readonly VariableKey[];
}

const MOST_VARIABLES = 60;

/** `for (…; i < n; i++)` whose body sets neither name. It is nearly always finite, and is spared the guard's cost. */
function countsToLimit(loop: TestedLoop): boolean {
  if (loop.type !== 'ForStatement' || loop.test?.type !== 'BinaryExpression') return false;
  const { test, update } = loop;
  if (update?.type !== 'UpdateExpression' || !test.operator.startsWith(update.operator === '++' ? '<' : '>'))
    return false;
  const nameOf = (node: AnyNode): string => (node.type === 'Identifier' ? node.name : '');
  const [counter, limit] = [nameOf(test.left), nameOf(test.right)];
  if (!counter || nameOf(update.argument) !== counter || limit === counter) return false;
  let isDisturbed = false;
  full(loop.body, (node) => {
    const target = node.type === 'UpdateExpression' ? node.argument : assignmentIn(node)?.target;
    if (target?.type === 'Identifier') isDisturbed ||= target.name === counter || target.name === limit;
  });
  return !isDisturbed;
}

/** Writes the guard at the start of a loop's body: when the host suspects that loop, it describes its variables. */
export class LoopGuards {
  /** By the loop's number. */
  readonly loops = new Map<number, GuardedLoop>();
  private analysis?: { variables: Variables; functions: Map<string, OwnFunction>; isReflective: boolean };

  constructor(private readonly asts: readonly Program[]) {}

  get variables(): Variables {
    return this.analysed().variables;
  }

  /** `ancestors` ends with the loop. */
  guardFor(number: number, ancestors: readonly AnyNode[]): string {
    const loop = ancestors.at(-1) as AnyNode;
    if (!('test' in loop) || countsToLimit(loop as TestedLoop) || this.analysed().isReflective) return '';
    const around = ancestors.findLast((node) => this.variables.scopeOf(node));
    const scope = around && this.variables.scopeOf(around);
    const visible = [...this.usedBy(loop)]
      .filter(([key, name]) => keyIn(scope, name) === key)
      .slice(0, MOST_VARIABLES);
    this.loops.set(number, { loop: loop as TestedLoop, keys: visible.map(([key]) => key) });
    const readers = visible.map(([, name]) => `()=>${name}`);
    return `if(${SUSPECT_LOOP}===${number})${EXAMINE_LOOP}(${number},[${readers.join()}]);`;
  }

  /** The variables named in a loop, and in the functions that it names, with their names. */
  private usedBy(loop: AnyNode): Map<VariableKey, string> {
    const { variables, functions } = this.analysed();
    const used = new Map<VariableKey, string>();
    const parts = new Set([loop]);
    for (const part of parts) {
      full(part, (node) => {
        if (node.type === 'ThisExpression' && part === loop) used.set('this', 'this');
        if (node.type !== 'Identifier' || node.name === 'arguments') return;
        used.set(variables.keyOf(node), node.name);
        const code = functions.get(node.name);
        if (code && used.size < MOST_VARIABLES) parts.add(code);
      });
    }
    return used;
  }

  private analysed(): NonNullable<LoopGuards['analysis']> {
    this.analysis ??= {
      variables: new Variables(this.asts),
      functions: new Map(this.asts.flatMap(topLevelFunctions)),
      isReflective: this.asts.some(usesReflection),
    };
    return this.analysis;
  }
}
