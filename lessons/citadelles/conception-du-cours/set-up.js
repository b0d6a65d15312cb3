situation = '{{atSetUp}}';
const games = [Partie(), Partie(), Partie(), Partie()];
const KINDS = { pioche: Pioche, personnages: Personnages, player_A: Player, player_B: Player };

for (const game of games) {
  for (const [name, kind] of Object.entries(KINDS))
    if (!(game[name] instanceof kind)) fail('attribute', { name, kind: kind.name });
  if (game.player_A.nom === game.player_B.nom) fail('sameName');
  for (const side of SIDES) {
    const name = `player_${side}`;
    const player = game[name];
    if (player.partie !== game) fail('link', { name });
    expectValue(`${name}.trésor`, player.trésor, 2);
    expectValue(`${name}.main.taille()`, player.main.taille(), 4);
    expectValue(`${name}.cité.taille()`, player.cité.taille(), 0);
    expectValue(`${name}.est_couronné`, player.est_couronné, side === 'A');
  }
  if (game.trésor !== 26) fail('bank', { actual: texte(game.trésor) });
  expectValue('partie.pioche.taille()', game.pioche.taille(), 49);
  const cards = new Set([game.pioche, game.player_A.main, game.player_B.main].flatMap((group) => group.cartes));
  if (sortedNames(cards) !== sortedNames(tous_les_quartiers())) fail('cards');
}

for (const side of SIDES) {
  const hands = new Set(games.map((game) => names(game[`player_${side}`].main.cartes)));
  if (hands.size === 1) fail('unshuffled', { side, hand: [...hands][0] });
}
