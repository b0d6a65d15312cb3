const hands = new Set();
const crowned = new Set();
for (let deal = 0; deal < 20; deal++) {
  const { game, a } = gameSetUp();
  if (!game.players.includes(game.couronné)) check.fail('nobody');
  hands.add(names(a.main.cartes));
  crowned.add(game.couronné.nom);
}
if (hands.size < 2) check.fail('sameHand');
if (crowned.size < 2) check.fail('sameCrown', { player: [...crowned][0] });
