import { NAMED_KEYS } from '../../../sandbox/keys.ts';
import { keyText } from '../words/editor.ts';
import type { Locale } from '../../platform/i18n/locale.ts';
import { parameterList, type Description } from './description.ts';
import { excerptAround } from './excerpt.ts';
import { isComparedWithKey } from './key-strings.ts';
import { SNIPPETS } from './keywords.ts';
import { prose } from './markdown.ts';
import { openCall } from './open-call.ts';
import { indexOfName, literalAround, tokenize, withoutComments, type Token } from './tokens.ts';
import { Vocabulary } from './vocabulary.ts';

export type SuggestionKind = Description['kind'] | 'key' | 'snippet';

export interface Suggestion {
  readonly name: string;
  readonly kind: SuggestionKind;
  /** Shown after the name, but not inserted. */
  readonly suffix: string;
  /** Inserted in place of the name. */
  readonly snippet?: string;
  /** Markdown. */
  readonly documentation: string;
}

export interface Completion {
  /** The text before the caret that a suggestion replaces. The editor filters the suggestions by it. */
  readonly typed: string;
  /** The likeliest first. */
  readonly suggestions: readonly Suggestion[];
}

export function complete(source: string, offset: number, locale: Locale): Completion | undefined {
  const { text, caret } = excerptAround(source, offset);
  const tokens = tokenize(text);
  const literal = literalAround(tokens, caret);
  if (literal)
    return literal.type === 'string'
      ? completeKey(withoutComments(tokens), literal, caret, locale)
      : undefined;
  if (indexOfName(tokens, caret) >= 0) return completeName(new Vocabulary(text, tokens, locale), caret);
  // A stand-in for the word to come keeps an unclosed block open as far as the caret.
  const padded = `${text.slice(0, caret)}_${text.slice(caret)}`;
  return completeName(new Vocabulary(padded, tokenize(padded), locale), caret);
}

function completeKey(
  code: readonly Token[],
  string: Token,
  caret: number,
  locale: Locale,
): Completion | undefined {
  if (!isComparedWithKey(code, code.indexOf(string))) return undefined;
  return {
    typed: string.text.slice(1, caret - string.start),
    suggestions: NAMED_KEYS.map((name) => ({
      name,
      kind: 'key',
      suffix: '',
      documentation: prose(keyText[name][locale]),
    })),
  };
}

function completeName(vocabulary: Vocabulary, caret: number): Completion | undefined {
  const index = indexOfName(vocabulary.code, caret);
  const word = vocabulary.code[index];
  if (!word || vocabulary.declares(index)) return undefined;
  const suggestions = [...vocabulary.namesAt(index, word.start).values()].map((describe) =>
    suggest(describe()),
  );
  const expected = expectedKind(vocabulary, word.start);
  return {
    typed: word.text.slice(0, caret - word.start),
    suggestions: suggestions.sort((a, b) => Number(b.kind === expected) - Number(a.kind === expected)),
  };
}

function expectedKind(vocabulary: Vocabulary, offset: number): SuggestionKind | undefined {
  const call = openCall(vocabulary.code, offset);
  const kind = call && vocabulary.describe(call.callee)?.parameters?.[call.argument]?.kind;
  if (kind === 'colour') return 'colour';
  return kind === 'handler' ? 'function' : undefined;
}

function suggest(description: Description): Suggestion {
  const { name, kind, summary: documentation } = description;
  const snippet = kind === 'keyword' ? SNIPPETS.get(name) : undefined;
  if (snippet)
    return { name, kind: 'snippet', suffix: snippet.outline, snippet: snippet.text, documentation };
  return { name, kind, suffix: parameterList(description), documentation };
}
