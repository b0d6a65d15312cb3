/** Puts what a game shows into the reader's language. The game itself runs once, in the language that it began in. */
import type { Card, CardRow } from '../../../sandbox/cards.ts';
import { isPseudoFile, type Source } from '../../language/source.ts';
import { splitCode } from '../../language/split-code.ts';
import type { View } from './view.ts';

/** Each quoted text of a program, with what stands in its place in another language. */
export type Phrasebook = ReadonlyMap<string, string>;
export type Translate = (text: string) => string;

function textsOf({ text, language, support = [] }: Source): (readonly string[])[] {
  const files = support.map((file) => splitCode(file.text, isPseudoFile(file.name)));
  return [splitCode(text, language === 'pseudo'), ...files].map(({ texts }) => texts);
}

/** The two are one program in two languages, so their texts come in the same order. */
export function phrasebookOf(from: Source, to: Source): Phrasebook {
  const translated = textsOf(to);
  const pairs = textsOf(from).flatMap((texts, file) =>
    texts.map((text, at) => [text.trim(), (translated[file]?.[at] ?? text).trim()] as const),
  );
  return new Map(pairs.filter(([text, other]) => text && text !== other));
}

/** Replaces whole words only, the longest phrase first, and leaves the players' names as they are. */
export function translator(phrasebook: Phrasebook, names: readonly string[] = []): Translate {
  const patterns = [...phrasebook.keys(), ...names.filter(Boolean)]
    .toSorted((a, b) => b.length - a.length)
    .map((text) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&') + (/\p{L}$/u.test(text) ? '(?!\\p{L})' : ''));
  const pattern = new RegExp([...patterns, '\\p{L}+'].join('|'), 'gu');
  return (text) => text.replace(pattern, (found) => phrasebook.get(found) ?? found);
}

export function translateView(view: View, translate: Translate): View {
  const card = (given: Card): Card => ({
    ...given,
    name: translate(given.name),
    value: translate(given.value),
    text: translate(given.text),
    choice: given.choice && translate(given.choice),
  });
  const row = (given: CardRow): CardRow => ({
    ...given,
    title: translate(given.title),
    cards: given.cards.map(card),
    scores: given.scores?.map((line) => line.map(translate)),
  });
  const { caption, cards, question, lines } = view;
  return {
    ...view,
    caption: translate(caption),
    cards: cards.map(row),
    question: question && {
      ...question,
      text: translate(question.text),
      choices: question.choices.map(translate),
    },
    lines: lines.map(translate),
  };
}
