check.answer(() => check.fail('demande'));
let victoires = 0;
for (let i = 0; i < 20; i++) {
  const stratégie = MonJoueur();
  const partie = partieEntre(stratégie, Aléatoire());
  const biens = () => partie.players.map((p) => [p.trésor, p.main.cartes.length, p.cité.cartes.length]).join();
  const choisit = stratégie.choisit_action;
  stratégie.choisit_action = (actions) => {
    const [avant, offertes] = [biens(), [...actions]];
    const action = choisit.call(stratégie, actions);
    if (!offertes.includes(action) || biens() !== avant) check.fail('triche');
    return action;
  };
  if (partie.joue().gagnant === partie.players[0]) victoires++;
}
if (victoires < 12) check.fail('faible', { victoires });
