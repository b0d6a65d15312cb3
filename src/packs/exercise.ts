import type { ClassTable } from '../steps/class-table/model/table.ts';
import { EMPTY_DESIGN, isDesignPart, withPart, type Design } from '../steps/design/model/design.ts';
import type { Locale } from '../platform/i18n/locale.ts';
import { fillTemplate, PLACEHOLDER } from '../platform/i18n/template.ts';
import type { Source } from '../language/source.ts';
import { readMap } from '../maps/grid.ts';
import type { Content } from '../platform/storage/work.ts';
import { tableOfFile } from '../steps/class-table/class-file.ts';
import { messageOf, textIn, type Pack, type Step } from './pack.ts';
import type { Text } from './schema.ts';

export interface KnownMistake {
  readonly file?: string;
  readonly answer: Content;
  readonly message: Text;
}

/** One step in one language, with all that it needs from its pack: plain data, for a Worker to judge by. */
export interface Exercise extends Pick<Step, 'id' | 'kind' | 'checks' | 'ask' | 'roles'> {
  readonly surroundings: Omit<Source, 'text'>;
  /** In a step whose answer is a map, the program that runs on it. */
  readonly program?: string;
  readonly starter: Content;
  readonly solution: Content;
  /** The solution in the pack's other languages, for a learner who began in one of those. */
  readonly translations: readonly string[];
  readonly alternatives: readonly { readonly file: string; readonly answer: Content }[];
  readonly mistakes: readonly KnownMistake[];
  /** The scripts and generators of the checks, by path. */
  readonly scripts: Readonly<Record<string, string>>;
  /** The pack's own design, which stands in where the learner has none. */
  readonly design: Design;
}

/** Fills the `{{words}}` that the step knows, and leaves any other text alone. */
export function withWords(pack: Pack, step: Step, locale: Locale, text: string): string {
  const words = Object.entries({ ...pack.words, ...step.words });
  const messages = Object.fromEntries(words.map(([name, word]) => [name, messageOf(word)]));
  for (const [field, name = ''] of text.matchAll(PLACEHOLDER))
    if (!Object.hasOwn(messages, name)) messages[name] = messageOf(field);
  return fillTemplate(text, messages, locale);
}

function designAt(pack: Pack, step: Step, locale: Locale, path: string | undefined): Design {
  const words = { ...pack.words, ...step.words };
  const fill = (_key: string, value: unknown): unknown =>
    typeof value === 'string'
      ? value.replace(PLACEHOLDER, (field, name: string) => messageOf(words[name] ?? field)[locale])
      : value;
  return JSON.parse(JSON.stringify(pack.designs[path ?? ''] ?? EMPTY_DESIGN), fill) as Design;
}

/** The design that the pack's design steps add up to, given the answer to each. */
export function designOfSteps(steps: readonly Step[], answerTo: (step: Step) => Design | undefined): Design {
  return steps.reduce((design, step) => {
    const answer = isDesignPart(step.kind) ? answerTo(step) : undefined;
    return answer && isDesignPart(step.kind) ? withPart(design, step.kind, answer) : design;
  }, EMPTY_DESIGN);
}

/** What runs for an answer. Its own map, where it has one, takes the place of the step's. */
export function sourceOf({ surroundings, program }: Exercise, answer: Content): Source {
  return { ...surroundings, text: program ?? answer.source, map: readMap(answer.map) ?? surroundings.map };
}

export function templatesOf(
  pack: Pack,
  locale: Locale,
): { title: string; description: string; table: ClassTable }[] {
  return pack.templates.map(({ file, title, description }) => ({
    title: textIn(title, locale),
    description: textIn(description, locale),
    table: tableOfFile(pack.tables[file], pack.words, locale),
  }));
}

export function exerciseOf(pack: Pack, step: Step, locale: Locale): Exercise {
  const code = (path: string | undefined, language = locale): string =>
    withWords(pack, step, language, pack.code[path ?? ''] ?? '');
  const answerAt = (path: string | undefined): Content => {
    if (step.kind === 'classes')
      return {
        source: '',
        answer: tableOfFile(pack.tables[path ?? ''], { ...pack.words, ...step.words }, locale),
      };
    if (isDesignPart(step.kind)) return { source: '', design: designAt(pack, step, locale, path) };
    if (step.kind === 'map') return { source: '', map: pack.maps[path ?? ''] };
    return { source: code(path) };
  };
  const scripts = step.checks.flatMap((check) =>
    check.kind === 'script'
      ? [...check.include, check.file]
      : (check.kind === 'same' && check.generator) || [],
  );
  const support = step.support.map((path) => ({
    name: path.slice(path.lastIndexOf('/') + 1),
    text: code(path),
  }));
  return {
    id: step.id,
    kind: step.kind,
    checks: step.checks,
    ask: step.ask,
    roles: { ...pack.roles, ...step.roles },
    surroundings: { language: step.language, support, map: step.map },
    program: step.program && code(step.program),
    starter: answerAt(step.starter),
    solution: answerAt(step.solution),
    translations: pack.languages
      .filter((other) => other !== locale)
      .map((other) => code(step.solution, other)),
    alternatives: step.alternatives.map((file) => ({ file, answer: answerAt(file) })),
    mistakes: step.mistakes.map(({ file, answer, message }) => ({
      file,
      message,
      answer: file === undefined ? { source: '', answer } : answerAt(file),
    })),
    scripts: Object.fromEntries(scripts.map((path) => [path, code(path)])),
    design: designOfSteps(pack.steps, (other) => designAt(pack, other, locale, other.solution)),
  };
}
