check.answer(() => check.fail('demande'));

// What MonJoueur does with a character that has no power.
function décision(biens, épuisées = []) {
  const [player] = partieEntre(MonJoueur(), Aléatoire()).players;
  installe(player, biens);
  const personnage = Personnage(1, '', '');
  personnage.player = player;
  const tour = Tour(personnage);
  tour.épuisées = épuisées;
  return player.stratégie.choisit_action(tour.actions());
}
