/** Judges every way through `take(table)`, in which A, who has 3 gold, takes resources from that deck. */
function judgeResources(deck, take = ({ a }) => a.prend_ressources()) {
  const top = deck.slice(0, 2);
  const coins = { gold: 5, hand: '—', deck: listOf(deck) };
  const draws = top.map((card, index) => ({
    gold: 3,
    hand: card,
    deck: listOf([...deck.slice(2), ...top.filter((_, other) => other !== index)]),
  }));
  const cards = listOf(deck);

  const reached = everyWay((choose) => {
    const table = newTable(...deck);
    const { game, a, asked } = table;
    a.trésor = 3;
    spyOn(game.pioche, 'pioche', (draw) => (game.pioche.cartes.length === 0 ? check.fail('tooMany', { cards }) : draw()));
    table.choose = (given) => {
      const options = given.filter((option) => option !== PASSER);
      if (deck.length === 0 && options.length > 1) check.fail('offered');
      return choose(options);
    };
    take(table);

    const end = { gold: a.trésor, hand: names(a.main.cartes), deck: names(game.pioche.cartes) };
    const replies = asked.map(({ answer }) => answer);
    const kept = draws.filter(({ hand }) => hand === replies.map(districtIn).findLast(Boolean));
    let allowed = [coins, ...draws];
    if (replies.includes(PRENDRE_OR)) allowed = [coins];
    else if (kept.length > 0) allowed = kept;
    else if (replies.includes(PIOCHER)) allowed = draws;
    const faults = (legal) => ['gold', 'hand', 'deck'].filter((part) => end[part] !== legal[part]);
    const [nearest] = [...allowed].sort((one, other) => faults(one).length - faults(other).length);
    for (const part of faults(nearest)) expect(part, end[part], nearest[part], { cards, replies: repliesIn(asked) });
    return end.hand;
  });
  if (!reached.includes('—')) check.fail('noGold', { cards });
  for (const card of top) if (!reached.includes(card)) check.fail('noCard', { cards, card });
}
