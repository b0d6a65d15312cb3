const CHEAP = ['Temple', 'Taverne', 'Prison', 'Manoir'];

/** The player holds the characters in `held`, and `called` is called. Taking resources gives 2 gold. */
function tryTurn(side, { called, held, killed = [], robbed = [], cards = 1, size = 0 }) {
  const plays = held.includes(called) && !killed.includes(called);
  const stolen = plays && robbed.includes(called) ? 9 : 0;
  const list = (roles) => `[${roles.join(', ')}]`;
  const marks = { killed: list(killed), robbed: list(robbed) };
  const opening = fill('{{atTurn}}', { side, called, held: held.join(', '), size, cards, ...marks });
  let mostBuilt = 0;
  tryEveryAnswer(() => {
    const { game, me, other, before } = newTable(side, { gold: 9, hand: CHEAP.slice(0, cards), city: cityOf(size) });
    situation = opening;
    me.mes_personnages = held.map(role);
    other.mes_personnages = PERSONNAGES.filter(({ rôle }) => !held.includes(rôle)).slice(0, 2);
    me.assassinat = killed.map(role);
    me.vol = robbed.map(role);
    const calls = [];
    const build = me.construit;
    let goldAtPower;
    me.agit = (character) => {
      calls.push(`agit(${texte(character)})`);
      goldAtPower = me.trésor;
    };
    me.choisit = () => {
      calls.push('choisit');
      me.trésor += 2;
      game.trésor -= 2;
    };
    me.construit = (...given) => {
      // It may call itself.
      if (calls.at(-1) !== 'construit') calls.push('construit');
      return build.apply(me, given);
    };
    for (const name of ['agit', 'choisit', 'construit']) other[name] = () => fail('otherActs', { name });

    function onEnd(result) {
      const actual = calls.join(', ') || '—';
      const expected = `agit(${called}), choisit, construit`;
      if (!plays && calls.length > 0) fail('plays', { actual });
      if (plays && actual !== expected) fail('calls', { actual, expected });
      const built = me.cité.cartes.slice(size);
      const paid = built.reduce((sum, card) => sum + card.coût, 0);
      const taken = plays ? 2 : 0;
      if (plays) situation += fill(' {{spends}}', { paid });
      expectState(game, {
        ...before,
        [`player_${side}.trésor`]: 9 - stolen + taken - paid,
        [`player_${side}.main`]: sortedNames(me.main.cartes),
        [`player_${side}.cité`]: sortedNames(me.cité.cartes),
        [`player_${otherSide(side)}.trésor`]: 11 + stolen,
        'partie.trésor': 13 - taken + paid,
      });
      if (stolen && goldAtPower !== 0) fail('lateTheft');
      expectResult(result, me.cité.est_complète());
      mostBuilt = Math.max(mostBuilt, built.length);
    }
    return { game, play: () => me.joue(role(called)), onEnd };
  });
  situation = opening;
  const expected = plays ? Math.min(cards, called === 'Architecte' ? 3 : 1) : 0;
  if (mostBuilt !== expected) fail('limit', { actual: mostBuilt, expected });
}

PERSONNAGES.forEach(({ rôle: called }, index) => {
  const held = [called, PERSONNAGES[(index + 3) % 8].rôle];
  if (index % 4 > 1) held.reverse();
  tryTurn(SIDES[index % 2], { called, held, cards: called === 'Architecte' ? 4 : 2 });
});

for (const side of SIDES) {
  const held = ['Roi', 'Architecte'];
  for (const called of ['Assassin', 'Marchand']) tryTurn(side, { called, held });
  for (const called of held) {
    tryTurn(side, { called, held, size: 7 });
    tryTurn(side, { called, held, killed: ['Roi'] });
    tryTurn(side, { called, held, robbed: ['Roi'] });
    tryTurn(side, { called, held, killed: ['Roi'], robbed: ['Architecte'] });
  }
  tryTurn(side, { called: 'Roi', held, killed: ['Roi'], robbed: ['Roi'] });
}
