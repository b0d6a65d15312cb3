import type { Colour } from '../../../sandbox/colours.ts';
import {
  isLibraryName,
  LIBRARY,
  type LibraryName,
  type Parameter,
  type ParameterKind,
} from '../../../sandbox/library.ts';
import { nameMeaning } from '../name-meanings.ts';
import { colourText } from '../words/colours.ts';
import { assistText } from '../words/editor.ts';
import { libraryText } from '../words/library.ts';
import type { Locale } from '../../platform/i18n/locale.ts';
import { phrase, translate, type Message } from '../../platform/i18n/message.ts';
import type { BuiltIn } from './built-ins.ts';
import type { Definition } from './definitions.ts';
import { codeBlock, paragraphs, plainText, prose } from './markdown.ts';

export interface ParameterDescription {
  /** As the signature writes it. */
  readonly label: string;
  readonly documentation: string;
  readonly kind?: ParameterKind;
}

/** What the editor says about a name. The summary, the details and each parameter's documentation are Markdown. */
export interface Description {
  readonly name: string;
  readonly kind: 'function' | 'class' | 'variable' | 'property' | 'colour' | 'keyword';
  /** The word that declares it, such as `let`. */
  readonly declaredWith?: string;
  readonly parameters?: readonly ParameterDescription[];
  readonly summary: string;
  readonly details?: string;
  /** A sentence that translates a Romanian name. */
  readonly translation?: string;
}

/** `(x, y)` for something that can be called. */
export function parameterList({ parameters }: Description): string {
  return parameters ? `(${parameters.map(({ label }) => label).join(', ')})` : '';
}

function translationOf(name: string, locale: Locale): string | undefined {
  const meaning = nameMeaning(name, locale);
  return meaning && prose(translate(locale, assistText.nameMeaning, { meaning }));
}

export function describeLibraryCall(name: LibraryName, locale: Locale): Description {
  const text = libraryText[name];
  const say = (message: Message | undefined): string => (message ? prose(translate(locale, message)) : '');
  const parameters: readonly Parameter[] = LIBRARY[name].parameters;
  return {
    name,
    kind: 'function',
    parameters: parameters.map(({ name, kind, rest }) => ({
      label: rest ? `...${name}` : name,
      documentation: say(text.parameters[name]),
      kind,
    })),
    summary: say(text.summary),
    details: paragraphs(say(text.details), codeBlock(text.example[locale])),
    translation: translationOf(name, locale),
  };
}

export function describeColour(name: Colour, locale: Locale): Description {
  const summary = prose(translate(locale, assistText.colour, { colour: phrase(colourText[name]) }));
  return { name, kind: 'colour', summary };
}

export function describeKeyword(name: string, meaning: Message | undefined, locale: Locale): Description {
  return { name, kind: 'keyword', summary: meaning ? prose(translate(locale, meaning)) : '' };
}

export function describeBuiltIn({ name, parameters, meaning }: BuiltIn, locale: Locale): Description {
  return {
    name,
    kind: parameters ? 'function' : 'property',
    parameters: parameters?.map(undocumented),
    summary: prose(translate(locale, meaning)),
  };
}

function kindOf({ kind, scope, parameters }: Definition): Description['kind'] {
  if (kind === 'class') return 'class';
  if (parameters || kind === 'function') return 'function';
  return scope ? 'variable' : 'property';
}

export function describeDefinition(definition: Definition, comment: string, locale: Locale): Description {
  const { name, kind, parameters } = definition;
  return {
    name,
    kind: kindOf(definition),
    declaredWith: /^(?:var|let|const|function|class)$/.test(kind) ? kind : undefined,
    parameters: parameters?.map(undocumented),
    summary: kind === 'parameter' ? prose(translate(locale, assistText.parameter)) : plainText(comment),
    // The program's own `Matrice` is not to look like the library's.
    translation: isLibraryName(name) ? undefined : translationOf(name, locale),
  };
}

function undocumented(label: string): ParameterDescription {
  return { label, documentation: '' };
}
