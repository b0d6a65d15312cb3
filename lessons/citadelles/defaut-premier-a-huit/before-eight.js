// A builds first, but is still far from eight.
const { game, a, b } = newTable();
a.cité.cartes = cityOf(5);
b.cité.cartes = cityOf(7);
for (const player of [a, b]) {
  player.main.cartes = districts('Manoir');
  player.trésor = 4;
  // There is nothing left to build after the first.
  player.construit(2);
  expect('gold', player.trésor, 1);
  expect('hand', names(player.main.cartes), '—');
}
const actual = [a, b].map((player) => `${player.nom} +${game.score(player) - player.cité.points()}`).join(', ');
expect('bonus', actual, 'A +0, B +4');
