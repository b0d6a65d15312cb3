function judgeGains() {
  const city = ['Manoir', 'Temple', 'Église', 'Prison', 'Caserne', 'Forteresse', 'Taverne', 'Échoppe', 'Marché', 'Port'];
  const gains = [['Roi', 1, 0], ['Évêque', 2, 0], ['Marchand', 5, 0], ['Condottiere', 3, 0], ['Architecte', 0, 2], ['Magicien', 0, 1]];
  const prepare = ({ b }) => (b.main.cartes = districts('Château'));
  for (const [role, gold, cards] of gains) {
    const { a, parts } = richest(everyTurn([role], { city, deck: ['Port', 'Palais', 'Temple'], prepare }));
    const resources = parts.some(({ name }) => name === 'prend_ressources') ? 2 : 0;
    expect('gold', a.trésor - resources, gold, { role });
    expect('cards', a.main.cartes.length, cards, { role });
  }
}

const HELD = { Assassin: ['Assassin', 'Marchand'], Voleur: ['Voleur', 'Roi'] };

/** Judges every way through the turn of `role`, after the Assassin's `replies` if there are any. */
function judgeTargets(role, mark, spared, assassinReplies) {
  const ends = everyWay((choose) => {
    const table = newTable();
    const { game, a, b, give } = table;
    give(a, ...HELD.Assassin);
    give(b, ...HELD.Voleur);
    if (assassinReplies) {
      const left = assassinReplies.map(labelOf);
      watchTurn(table, a, (options) => {
        const reply = left.shift();
        return options.find((option) => labelOf(option) === reply) ?? options[0];
      });
      a.joue(table.role('Assassin'));
    }
    const player = role === 'Assassin' ? a : b;
    const { replies } = watchTurn(table, player, choose);
    player.joue(table.role(role));

    const marked = game.personnages.tous.filter((character) => character[mark]);
    const named = declines(replies.at(-1)) ? '—' : replies.map(roleIn).findLast(Boolean);
    if (named && named !== names(marked) && replies.length > 0) check.fail('marked', { mark, expected: named, actual: names(marked) });
    if (marked.length > 1) check.fail('marked', { mark, expected: listOf(replies.map(labelOf)), actual: names(marked) });
    return { target: marked[0]?.rôle, replies };
  });
  // The rules let a player name their own other character, and the course does not. Either will do.
  const reached = ROLES.filter((name) => ends.some(({ target }) => target === name));
  const legal = ROLES.filter((name) => !spared.includes(name));
  const required = legal.filter((name) => !HELD[role].includes(name));
  if (reached.some((name) => !legal.includes(name)) || required.some((name) => !reached.includes(name)))
    check.fail('offered', { role, actual: listOf(reached), expected: listOf(legal) });
  if (ends.every(({ target }) => target)) check.fail('pass', { role });
  return ends;
}

const judgeAssassin = () => judgeTargets('Assassin', 'assassiné', ['Assassin']);

// Nobody holds the Magicien.
function judgeThief() {
  const killings = judgeAssassin();
  for (const killed of ['Roi', 'Magicien', undefined]) {
    const { replies } = killings.find(({ target }) => target === killed);
    judgeTargets('Voleur', 'volé', ['Assassin', 'Voleur', killed], replies);
  }
}
