import { COLOURS } from '../../../../sandbox/colours.ts';
import { comment } from './comment.ts';
import type { FunctionPlan, FunctionTrigger } from './design.ts';
import { functionsNamedIn, tidyName, WORD } from './names.ts';

/** A planned function under the names that it has in the code. */
export interface NamedFunction {
  readonly plan: FunctionPlan;
  readonly name: string;
  readonly parameters: readonly string[];
}

export interface Body {
  readonly lines: readonly string[];
  /** How many calls running it makes, at any depth. */
  readonly calls: number;
  /** The kinds of handler that running it hooks up. */
  readonly hooks: ReadonlySet<FunctionTrigger>;
}

/** Functions that each call the next several times would otherwise multiply into a run without end. */
const MOST_CALLS = 1000;
const FRAME_MS = 200;

export function hookUp({ plan, name }: NamedFunction): string {
  if (plan.runs === 'timer') return `Animeaza(${name}, ${FRAME_MS});`;
  return `${plan.runs === 'key' ? 'AscultaTaste' : 'AscultaClic'}(${name});`;
}

/** Turns the lines of a sketch into comments and calls. A call that would close a circle stays a comment. */
export class CallWriter {
  private readonly bodies = new Map<NamedFunction, Body>();
  private readonly open = new Set<NamedFunction>();

  constructor(
    private readonly routines: readonly NamedFunction[],
    private readonly variables: readonly string[],
  ) {}

  bodyOf(routine: NamedFunction): Body {
    let body = this.bodies.get(routine);
    if (!body) {
      this.open.add(routine);
      body = this.write(routine.plan.steps, routine);
      this.open.delete(routine);
      this.bodies.set(routine, body);
    }
    return body;
  }

  write(steps: readonly string[], owner?: NamedFunction): Body {
    const plans = this.routines.map(({ plan }) => plan);
    const inScope = [...COLOURS, ...this.variables, ...(owner?.parameters ?? [])];
    const hooks = new Set<FunctionTrigger>();
    let calls = 0;
    const statementFor = (callee: NamedFunction | undefined, step: string): string[] => {
      if (!callee || callee === owner || this.open.has(callee)) return [];
      if (callee.plan.runs !== 'called') {
        hooks.add(callee.plan.runs);
        return [hookUp(callee)];
      }
      const body = this.bodyOf(callee);
      if (calls + body.calls >= MOST_CALLS) return [];
      calls += body.calls + 1;
      for (const hook of body.hooks) hooks.add(hook);
      return [`${callee.name}(${argumentsFor(callee, step, inScope).join(', ')});`];
    };
    const lines = steps.flatMap((step) => {
      const code = functionsNamedIn(step, plans).flatMap((index) => statementFor(this.routines[index], step));
      const saysNoMore = wordsOf(step) === wordsOf(code.join(' ')) && code.length > 0;
      return [...(saysNoMore ? [] : comment(step)), ...code];
    });
    return { lines: withoutReplacedHooks(lines), calls, hooks };
  }
}

/** A hook-up that another replaces before anything is called does nothing, so it stays a comment. */
function withoutReplacedHooks(lines: readonly string[]): string[] {
  const result = [...lines];
  const latest = new Map<string, number>();
  for (const [index, line] of lines.entries()) {
    const call = /^(Animeaza|AscultaTaste|AscultaClic)\(/.exec(line)?.[1];
    if (call) {
      const replaced = latest.get(call);
      if (replaced !== undefined) result[replaced] = `// ${lines[replaced]}`;
      latest.set(call, index);
    } else if (!line.startsWith('//')) latest.clear();
  }
  return result;
}

function wordsOf(text: string): string | undefined {
  return text.match(WORD)?.join();
}

/** The plain values that the line gives in brackets; else a variable of the parameter's name; else 0. */
function argumentsFor(
  { plan, parameters }: NamedFunction,
  step: string,
  inScope: readonly string[],
): string[] {
  const brackets = step.split(`${tidyName(plan.name)}(`)[1]?.split(')')[0] ?? '';
  const given = brackets.split(',').map(tidyName);
  const isPlain = (value: string): boolean =>
    inScope.includes(value) || /^(-?(0|[1-9]\d*)(\.\d+)?|true|false|'[\w ]*'|"[\w ]*")$/.test(value);
  return parameters.map((parameter, index) => [given[index] ?? '', parameter].find(isPlain) ?? '0');
}
