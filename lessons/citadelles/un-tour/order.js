const rounds = [
  [['Marchand', 'Voleur'], ['Condottiere', 'Roi'], 'Voleur (A), Roi (B), Marchand (A), Condottiere (B)'],
  [['Architecte', 'Évêque'], ['Assassin', 'Magicien'], 'Assassin (B), Magicien (B), Évêque (A), Architecte (A)'],
];
for (const [ofA, ofB, expected] of rounds) {
  const table = newTable(...MODÈLES.map(([name]) => name));
  const { game, a, b, give } = table;
  give(a, ...ofA);
  give(b, ...ofB);
  // `joue` may be called on a player who lacks the character. It is a turn only if something then happens.
  const state = () => [table.answers.length, a.trésor, b.trésor, game.pioche.cartes.length].join();
  const calls = [];
  for (const player of [a, b]) {
    spyOn(player, 'joue', (call, character) => {
      calls.push({ turn: `${names([character])} (${player.nom})`, before: state() });
      return call();
    });
  }
  game.appelle_personnages();
  if (calls.length === 0) check.fail('never');
  const played = calls.filter(({ before }, index) => before !== (calls[index + 1]?.before ?? state()));
  expect('order', listOf(played.map(({ turn }) => turn)), expected, { ofA: listOf(ofA), ofB: listOf(ofB) });
}
