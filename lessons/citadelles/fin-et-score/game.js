/** Plays a whole game, in which nobody builds until round `last`, and the cities then reach `sizes`. */
function judgeGame(last, sizes) {
  const table = tableOf(Partie());
  const { game, a, b } = table;
  // The Roi goes to whoever lacks the crown, so that the crown has to move.
  table.choose = (options, player) =>
    (player !== game.couronné && options.find((option) => roleIn(option) === 'Roi')) || eagerly(options);
  const players = [a, b];
  const cities = () => ({ ofA: a.cité.cartes.length, ofB: b.cité.cartes.length });
  const isOver = () => players.some(({ cité }) => cité.cartes.length >= 8);
  let turns = 0;
  let king;
  spyOn(game, 'choisit_personnages', (call) => {
    const cardsDealt = turns === 0 ? 4 : 0;
    if (players.some(({ main }) => main.cartes.length !== cardsDealt)) check.fail('setUp');
    if (king && game.couronné !== king) check.fail('crown', { player: king.nom });
    const result = call();
    king = players.find((player) => player.mes_personnages.some(({ rôle }) => rôle === 'Roi'));
    return result;
  });
  // A loop that plays no turn would otherwise be ended only by the run's limit, many seconds later.
  let idleCalls = 0;
  const countIdle = (call) => (++idleCalls > 200 ? check.fail('noRound') : call());
  for (const name of ['est_finie', 'met_en_place', 'appelle_personnages']) spyOn(game, name, countIdle);
  for (const { cité } of players) spyOn(cité, 'est_complète', countIdle);
  players.forEach((player, index) => {
    player.prend_ressources = () => {
      idleCalls = 0;
      if (turns % 4 === 0 && isOver()) check.fail('tooLong', cities());
      const round = Math.ceil(++turns / 4);
      // Should the cities fall short, the next round finishes one.
      const size = round > last && index === 1 ? 8 : sizes[index];
      player.main.cartes = [];
      if (round < last || player.cité.cartes.length >= size) return;
      player.cité.cartes = cityOf(size - 1);
      player.main.cartes = districts('Palais');
      player.trésor = 5;
    };
  });
  game.joue();
  if (!isOver()) check.fail('tooShort', { ...cities(), rounds: Math.ceil(turns / 4) });
  if (turns % 4 !== 0) check.fail('cut', { turns: turns % 4 });
}
