if (!decks.some((deck) => names(deck.cartes) === 'Port, Temple'))
  check.fail('deck', { actual: names(decks.at(-1)?.cartes ?? []) });
