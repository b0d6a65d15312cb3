for (const { cards, deck, player, given } of results) {
  const [first, second, ...rest] = cards;
  const hand = player.main.cartes;
  const [kept] = hand;
  const isCheaper = [first, second].includes(kept) && kept.coût === Math.min(first.coût, second.coût);
  const seen = { first: first.texte(), second: second.texte() };
  if (hand.length !== 1 || !isCheaper) check.fail('hand', { ...seen, actual: names(hand) });
  const left = [...rest, kept === first ? second : first];
  if (deck.cartes.length !== left.length || left.some((card, at) => deck.cartes[at] !== card))
    check.fail('deck', { given, actual: names(deck.cartes), expected: names(left) });
}
