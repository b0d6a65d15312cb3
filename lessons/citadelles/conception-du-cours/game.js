for (const last of [1, 2, 3, 21]) {
  const { game } = newTable('A');
  situation = fill('{{atGame}}', { last });
  answerWith((_question, labels) => pick(labels.length), 1000);
  watchTurns(game, (turn) => turn === 4 * last - 2);
  const playRound = game.joue_tour;
  let rounds = 0;
  let isCounted = false;
  game.joue_tour = () => {
    if (++rounds > last) fail('goesOn', { round: rounds });
    if (game.personnages.disponibles.length !== 8) fail('notReset', { round: rounds });
    for (const side of SIDES)
      if ([...game[`player_${side}`].mes_personnages].length > 0) fail('notReset', { round: rounds });
    return playRound.call(game);
  };
  const reset = game.réinitialise_tour;
  let resets = 0;
  game.réinitialise_tour = () => {
    if (++resets > 100 * (rounds + 1)) fail('noRound');
    return reset.call(game);
  };
  game.compte_points = () => {
    if (rounds < last) fail('countsEarly', { rounds });
    if (isCounted) fail('counts');
    isCounted = true;
  };
  game.joue();
  if (rounds < last) fail('early', { rounds });
  if (!isCounted) fail('counts');
}
