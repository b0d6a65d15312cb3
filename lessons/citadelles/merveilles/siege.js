// A has the Warlord, and besieges `cible` in B's city if that is offered.
function assiège({ cité, cible, or = 0, rachète = false }) {
  let sièges = [];
  const attaque = stratégieQui((choix) => choix[0]);
  attaque.choisit_siège = (offerts) => {
    sièges = offerts;
    return offerts.find((siège) => siège.quartier === cible) ?? null;
  };
  // Yes comes first, unless the first option says no.
  const réponse = (noms) => (/^(non?|nu|false)$/i.test(noms[0]) === rachète ? noms.length - 1 : 0);
  const partie = partieEntre(attaque, stratégieQui((choix) => choix[réponse(choix.map((option) => option?.nom ?? option))]));
  check.answer((_question, noms) => réponse(noms));
  const [a, b] = partie.players;
  installe(a, { or: 20 });
  installe(b, { or, cité });
  const condottiere = partie.personnages.cartes[7];
  condottiere.player = a;
  condottiere.agit_après();
  return { partie, b, prix: (carte) => sièges.find((siège) => siège.quartier === carte)?.prix };
}
