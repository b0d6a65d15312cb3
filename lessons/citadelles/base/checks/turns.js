/**
 * Leaves the answer's own questions to `choose`. In the supplied parts of a turn, the player takes gold, and builds
 * or destroys what comes first. Gives the replies to the former, and the gold at the start of each of the latter.
 */
function watchTurn(table, player, choose) {
  const parts = [];
  const replies = [];
  let depth = 0;
  for (const name of ['prend_ressources', 'construit', 'détruit', 'fait_magie']) {
    spyOn(player, name, (call) => {
      if (depth++ === 0) parts.push({ name, gold: player.trésor });
      const result = call();
      depth--;
      return result;
    });
  }
  table.choose = (options) => {
    if (depth > 0) return eagerly(options);
    replies.push(choose(options));
    return replies.at(-1);
  };
  return { parts, replies };
}

/** The tables after every way through the turns of A's `roles`. `prepare(table)` may change the table first. */
function everyTurn(roles, { gold = 0, hand = [], city = [], deck = [], prepare }) {
  return everyWay((choose) => {
    const table = newTable(...deck);
    const { a, give } = table;
    a.trésor = gold;
    a.main.cartes = districts(...hand);
    a.cité.cartes = districts(...city);
    give(a, ...roles);
    prepare?.(table);
    const watched = watchTurn(table, a, choose);
    for (const character of [...a.mes_personnages]) a.joue(character);
    return { ...table, ...watched };
  });
}

/** Powers are optional, so one is judged by the way that brings A the most. */
function richest(ends) {
  const worth = ({ a }) => 10000 * a.cité.cartes.length + 100 * a.trésor + a.main.cartes.length;
  return ends.reduce((best, end) => (worth(end) > worth(best) ? end : best));
}
