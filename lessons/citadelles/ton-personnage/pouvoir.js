// Plays one round from a situation made of `dés`, and describes how it ends.
function manche(personnage, dés, numéro) {
  let lancés = 0;
  const dé = (n) => Math.floor(dés[lancés++ % dés.length] * n);
  const paquet = quartiers_du_jeu();
  const pile = [...paquet];
  const tire = (n) => Array.from({ length: n }, () => pile.splice(dé(pile.length), 1)[0]);
  const décide = (choix) => {
    if (partie.players.some(({ trésor }) => !(trésor >= 0))) check.fail('dette');
    return choix[dé(choix.length)];
  };
  check.answer((_question, noms) => décide([...noms.keys()]));
  const partie = partieEntre(stratégieQui(décide), stratégieQui(décide));
  const [a, b] = partie.players;
  [a, b].forEach((player, i) => {
    const estDémuni = numéro % 6 === i || numéro % 6 === 2;
    installe(player, estDémuni ? {} : { or: dé(13), main: tire(dé(7)), cité: tire(dé(8)) });
  });
  partie.pioche.cartes = numéro % 5 === 4 ? [] : tire(20);
  partie.couronné = partie.players[dé(2)];
  partie.manche = 1 + dé(9);
  const avant = toutesLesCartes(partie);

  partie.personnages.remplace(personnage);
  personnage.player = a;
  const autres = partie.personnages.cartes.filter((autre) => autre !== personnage);
  if (numéro % 2 === 1) autres[dé(7)].player = b;
  partie.appelle_personnages();

  const après = toutesLesCartes(partie);
  if (!(a.trésor >= 0 && b.trésor >= 0)) check.fail('dette');
  if (après.length !== avant.length || avant.some((carte) => !après.includes(carte))) check.fail('cartes');
  const rangs = ({ cartes }) => cartes.map((carte) => paquet.indexOf(carte));
  const état = (p) => [p.trésor, rangs(p.main), rangs(p.cité), p.est_protégé(), p === partie.couronné];
  return JSON.stringify([état(a), état(b), rangs(partie.pioche)]);
}

let agit = false;
for (let numéro = 0; numéro < 60; numéro++) {
  const dés = Array.from({ length: 101 }, () => check.random());
  const personnage = MonPersonnage();
  const avecPouvoir = manche(personnage, dés, numéro);
  agit ||= avecPouvoir !== manche(Personnage(personnage.rang, '', ''), dés, numéro);
}
if (!agit) check.fail('inutile');
