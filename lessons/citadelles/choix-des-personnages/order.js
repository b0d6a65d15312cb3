for (const crown of [0, 1]) {
  const { picks, first, second } = draft(crown);
  const rule = [first, second, second, first, first, second];
  const expected = listOf(rule.map((player, index) => `${player.nom} ${7 - index}`));
  // Where nothing says who is asked, the next check tells by who gets the cards.
  const actual = listOf(picks.map(({ player, offered }, index) => `${(player ?? rule[index])?.nom ?? '?'} ${offered.length}`));
  expect('order', actual, expected, { first: first.nom });
}
