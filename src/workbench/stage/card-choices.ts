import type { Card, CardRow } from '../../../sandbox/cards.ts';

/** The choice that each card gives. Where a label is offered twice, the second such card of a row gives the second. */
export function choicesOfCards(rows: readonly CardRow[], labels: readonly string[]): Map<Card, number> {
  const choices = new Map<Card, number>();
  for (const { cards, isName } of rows) {
    const used = new Set<number>();
    for (const card of isName ? [] : cards) {
      const offered = labels.flatMap((label, index) => (label === card.choice ? index : []));
      const choice = offered.find((index) => !used.has(index)) ?? offered[0];
      if (choice === undefined) continue;
      used.add(choice);
      choices.set(card, choice);
    }
  }
  return choices;
}

const LONGEST_VERB = 14;

/**
 * What a card's choice says beyond the card's own name and value, up to a comma: "build", of "Mill (2) – build".
 * Undefined where that is too long to stand on the card.
 */
export function verbOf({ name, value, choice = '' }: Card): string | undefined {
  const own = [`${name} (${value})`, name].find((start) => `${choice} `.startsWith(`${start} `)) ?? '';
  const verb = choice
    .slice(own.length)
    .replace(/^[\s:–—-]+/, '')
    .replace(/^\((.*)\)$/, '$1')
    .replace(/, .*/, '');
  return verb.length <= LONGEST_VERB ? verb : undefined;
}

/** The card that a choice is about: the one with the longest name that its label starts with. */
export function cardOfChoice(label: string, rows: readonly CardRow[]): Card | undefined {
  const named = rows.flatMap(({ cards }) => cards).filter(({ name }) => name && label.startsWith(name));
  return named.sort((a, b) => b.name.length - a.name.length)[0];
}
