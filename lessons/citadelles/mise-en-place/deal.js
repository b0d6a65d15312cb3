const { game, a, b } = gameSetUp();
for (const player of [a, b]) {
  expect('hand', player.main.cartes.length, 4, { player: player.nom });
  expect('gold', player.trésor, 2, { player: player.nom });
}
const cards = [...game.pioche.cartes, ...a.main.cartes, ...b.main.cartes];
if (cards.length !== 57 || new Set(cards).size !== 57) check.fail('cards');
