import { FIRST_CALLS, LIBRARY_NAMES } from '../../sandbox/library.ts';
import type { Locale } from '../platform/i18n/locale.ts';
import type { Message } from '../platform/i18n/message.ts';
import { fillTemplate, PLACEHOLDER } from '../platform/i18n/template.ts';
import type { Source } from '../language/source.ts';
import type { Content } from '../platform/storage/work.ts';
import { messageOf, type Pack, type Step } from './pack.ts';
import type { Text } from './field-types.ts';
import { checkKindOf, kindNamed, type StepKinds } from './step-kind.ts';
import { contentOf } from '../platform/storage/content-field.ts';
import { mapField } from '../maps/map-field.ts';

export interface KnownMistake {
  readonly file?: string;
  readonly answer: Content;
  readonly message: Text;
}

/** One step in one language, with all that it needs from its pack: plain data, for a Worker to judge by. */
export interface Exercise<Settings = unknown> extends Pick<
  Step<Settings>,
  'id' | 'kind' | 'checks' | 'settings'
> {
  /** It comes from a file for a test: it has no solution, and its checks are only examples. */
  readonly forTest?: boolean;
  readonly surroundings: Omit<Source, 'text'>;
  /** The program that runs on the answer, where the step supplies one. */
  readonly program?: string;
  readonly starter: Content;
  readonly solution: Content;
  /** The solution in the pack's other languages, for a learner who began in one of those. */
  readonly translations: readonly string[];
  readonly alternatives: readonly { readonly file: string; readonly answer: Content }[];
  readonly mistakes: readonly KnownMistake[];
  /** The programs that its checks name, by path. */
  readonly scripts: Readonly<Record<string, string>>;
  /** What the pack's own solutions add up to, which stands in where the learner has made nothing. */
  readonly project: Content;
}

/** Fills the `{{words}}` that the step knows, and leaves any other text alone. */
export function withWords(pack: Pack, step: Step, locale: Locale, text: string): string {
  const messages = Array.from(text.matchAll(PLACEHOLDER), ([field, name = '']): [string, Message] => {
    const words = [step.words, pack.words].find((each) => Object.hasOwn(each, name));
    return [name, messageOf(words?.[name] ?? field)];
  });
  return messages.length > 0 ? fillTemplate(text, Object.fromEntries(messages), locale) : text;
}

/** The same for a text that is not a program, and so needs no escapes and no wrapping. */
export function wordFiller(words: Pack['words'], locale: Locale): (text: string) => string {
  return (text) =>
    text.replace(PLACEHOLDER, (field, name: string) =>
      Object.hasOwn(words, name) ? messageOf(words[name] ?? '')[locale] : field,
    );
}

/** The steps that share a project with this one, itself included. */
export function stepsOfProject(kinds: StepKinds, { steps }: Pack, { id }: Step): readonly Step[] {
  const index = steps.findIndex((step) => step.id === id);
  const starts = steps.flatMap(({ kind, settings }, at) =>
    kindNamed(kinds, kind).beginsProject?.(settings) ? [at] : [],
  );
  return steps.slice(
    starts.findLast((at) => at <= index),
    starts.find((at) => at > index),
  );
}

/** What the answers to those steps add up to. */
export function buildProject(
  kinds: StepKinds,
  steps: readonly Step[],
  answerTo: (step: Step) => Content | undefined,
): Content {
  return steps.reduce((project, step) => {
    const kind = kindNamed(kinds, step.kind);
    return kind.addToProject?.(project, kind.answer.read(answerTo(step) ?? {})) ?? project;
  }, contentOf());
}

/** What runs for an answer. Its own map, where it has one, takes the place of the step's. */
export function sourceOf({ surroundings, program }: Exercise, answer: Content): Source {
  return { ...surroundings, text: program ?? answer.source, map: mapField.read(answer) ?? surroundings.map };
}

/**
 * The later calls that a solution defines at its top level. Its pack may be older than they are, and the library must
 * not do the learner's work. No parser is used, since every lesson's page runs this.
 */
function laterCallsDefinedIn({ source }: Content): string[] {
  const defined = Array.from(
    source.matchAll(/^(?:function|method|class|var|let|const)[ \t]+([\p{L}\d_$]+)/gimu),
    ([, name]) => name,
  );
  return LIBRARY_NAMES.filter((name) => defined.includes(name) && !FIRST_CALLS.includes(name));
}

export function buildExercise(kinds: StepKinds, pack: Pack, step: Step, locale: Locale): Exercise {
  const kind = kindNamed(kinds, step.kind);
  const code = (path: string, language = locale): string =>
    withWords(pack, step, language, pack.code[path] ?? '');
  const answerAt = (path = '', owner = step): Content => {
    const { name, answer, files } = kindNamed(kinds, owner.kind);
    if (!files.format) return { source: withWords(pack, owner, locale, pack.code[path] ?? '') };
    const fill = wordFiller({ ...pack.words, ...owner.words }, locale);
    return contentOf(answer.write(files.format.answerOf(pack.byKind[name]?.answers[path], fill)));
  };
  const written = (text = ''): Content => contentOf(kind.answer.write(kind.files.answerOfText?.(text)));
  const support = step.support.map((path) => ({
    name: path.slice(path.lastIndexOf('/') + 1),
    text: code(path),
  }));
  const looks = step.checks.map((check) => checkKindOf(kind, check).looksAt);
  const onlyDefines = looks.includes('functions') && !looks.includes('run');
  const solution = answerAt(step.solution);
  const withheld = laterCallsDefinedIn(solution);
  return {
    id: step.id,
    kind: step.kind,
    checks: step.checks,
    settings: step.settings,
    ...(pack.forTest && { forTest: true }),
    surroundings: {
      language: step.language,
      support,
      map: step.map,
      ...(onlyDefines && { onlyDefines }),
      ...(withheld.length > 0 && { withheld }),
    },
    program: step.program && code(step.program),
    starter: answerAt(step.starter),
    solution,
    translations: pack.languages
      .filter((other) => other !== locale)
      .map((other) => code(step.solution, other)),
    alternatives: step.alternatives.map((file) => ({ file, answer: answerAt(file) })),
    mistakes: step.mistakes.map(({ file, answer, message }) => ({
      file,
      message,
      answer: file === undefined ? written(answer) : answerAt(file),
    })),
    scripts: Object.fromEntries(step.scripts.map((path) => [path, code(path)])),
    project: buildProject(kinds, stepsOfProject(kinds, pack, step), (other) =>
      answerAt(other.solution, other),
    ),
  };
}
