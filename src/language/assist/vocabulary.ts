import { COLOURS } from '../../../sandbox/colours.ts';
import { LIBRARY_NAMES } from '../../../sandbox/library.ts';
import type { Locale } from '../../platform/i18n/locale.ts';
import { GLOBALS, MEMBERS, type BuiltIn } from './built-ins.ts';
import { commentAbout } from './comments.ts';
import { findDefinitions, inScope, properties, type Definition } from './definitions.ts';
import {
  describeBuiltIn,
  describeColour,
  describeDefinition,
  describeKeyword,
  describeLibraryCall,
  type Description,
} from './description.ts';
import { COMMON_KEYWORDS, keywordMeaning } from './keywords.ts';
import { isDot, withoutComments, type Token } from './tokens.ts';

/** Each name is described only when asked for. */
type Entry = readonly [name: string, describe: () => Description];
type Names = Map<Entry[0], Entry[1]>;

/** The names that one program can use. */
export class Vocabulary {
  /** The tokens that are not comments. The methods take indices into this list. */
  readonly code: readonly Token[];
  private readonly definitions: readonly Definition[];

  constructor(
    private readonly source: string,
    private readonly tokens: readonly Token[],
    private readonly locale: Locale,
  ) {
    this.code = withoutComments(tokens);
    this.definitions = findDefinitions(source, this.code);
  }

  describe(index: number): Description | undefined {
    return this.namesAt(index).get(this.code[index]?.text ?? '')?.();
  }

  /** Whether the learner is giving something its name at this token. */
  declares(index: number): boolean {
    const here = this.code[index]?.start;
    return this.definitions.some(({ start, scope, kind }) => start === here && scope && kind !== 'assigned');
  }

  /** The names that could stand at a token, the likeliest first. `ignoring` is a half-typed word's offset. */
  namesAt(index: number, ignoring?: number): Names {
    const definitions = this.definitions.filter(({ start }) => start !== ignoring);
    const variables = inScope(definitions, this.code[index]?.start ?? 0);
    const entries = isDot(this.code[index - 1])
      ? this.members(index - 2, variables, properties(definitions))
      : [...this.own(variables.values()), ...this.given()];
    const names: Names = new Map();
    for (const [name, describe] of entries) if (!names.has(name)) names.set(name, describe);
    return names;
  }

  private given(): Entry[] {
    const { locale } = this;
    return [
      ...LIBRARY_NAMES.map((name): Entry => [name, () => describeLibraryCall(name, locale)]),
      ...COLOURS.map((name): Entry => [name, () => describeColour(name, locale)]),
      ...COMMON_KEYWORDS.map((name): Entry => [
        name,
        () => describeKeyword(name, keywordMeaning(name), locale),
      ]),
      ...this.builtIn(GLOBALS),
    ];
  }

  private members(
    owner: number,
    variables: Map<string, Definition>,
    known: Map<string, Definition>,
  ): Entry[] {
    const { type, text = '' } = this.code[owner] ?? {};
    const definition = (isDot(this.code[owner - 1]) ? known : variables).get(text);
    if (!definition && (text === 'Math' || text === 'console' || text === 'performance'))
      return this.builtIn(MEMBERS[text]);
    const holds = type === 'string' ? type : definition?.holds;
    if (holds) return this.builtIn(MEMBERS[holds]);
    const builtIns = Object.values(MEMBERS).flat();
    const invented = [...known.values()].filter(
      ({ name, kind }) => kind === 'property' || !builtIns.some((builtIn) => builtIn.name === name),
    );
    return [
      ...this.own(invented),
      ...this.builtIn(text === 'this' ? [] : [...MEMBERS.array, ...MEMBERS.string]),
    ];
  }

  private builtIn(builtIns: readonly BuiltIn[]): Entry[] {
    return builtIns.map((each) => [each.name, () => describeBuiltIn(each, this.locale)]);
  }

  private own(definitions: Iterable<Definition>): Entry[] {
    return [...definitions].map((each) => [
      each.name,
      () => describeDefinition(each, this.commentOn(each), this.locale),
    ]);
  }

  private commentOn({ kind, start, parameters }: Definition): string {
    if (kind === 'used') return '';
    return commentAbout(this.source, this.tokens, start, parameters ? 'above' : 'beside');
  }
}
