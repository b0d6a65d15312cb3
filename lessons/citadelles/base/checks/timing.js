// The Roi has a Manoir and 2 gold, takes 2 more, and builds a Château.
function judgeIncome() {
  const moments = new Set();
  for (const { a, parts, replies } of everyTurn(['Roi'], { gold: 2, hand: ['Château'], city: ['Manoir'] })) {
    const calls = listOf(parts.map(({ name }) => name).filter((name) => name === 'prend_ressources' || name === 'construit'));
    if (!/^prend_ressources(, construit)*$/.test(calls)) check.fail('outline', { calls });
    if (a.cité.cartes.length < 2) continue;
    const [resources, building] = ['prend_ressources', 'construit'].map((part) => parts.find(({ name }) => name === part).gold);
    const gains = { start: resources - 2, middle: building - resources - 2, end: a.trésor - building + 4 };
    const taken = Object.keys(gains).filter((moment) => gains[moment] !== 0);
    if (taken.length > 1) check.fail('once', { times: taken.length });
    const [moment = 'declined'] = taken;
    if (taken.length > 0) expect('amount', gains[moment], moment === 'end' ? 2 : 1);
    if (taken.length > 0 && replies.every(declines)) check.fail('declined');
    moments.add(moment);
  }
  if (moments.size === 0) check.fail('noBuilding');
  for (const moment of ['start', 'middle', 'end', 'declined']) if (!moments.has(moment)) check.fail(moment);
  if (richest(everyTurn(['Roi', 'Évêque'], { city: ['Manoir', 'Temple'] })).a.trésor < 6) check.fail('nextTurn');
}

function judgeTiming() {
  const against = (name) => ({ b }) => (b.cité.cartes = districts(name));
  const situation = { gold: 9, hand: ['Temple', 'Tour de guet', 'Prison', 'Église'], deck: ['Palais', 'Château', 'Manoir'] };
  for (const [role, built, gold, cards] of [['Marchand', 1, 11, 3], ['Architecte', 3, 7, 3]]) {
    const ends = everyTurn([role], { ...situation, prepare: against('Taverne') });
    if (ends.some(({ b }) => b.cité.cartes.length === 0)) check.fail('destroys', { role });
    const results = new Set(ends.map(({ a }) => [a.trésor, a.main.cartes.length].join()));
    if (role === 'Architecte' && ends.length > 1 && results.size === 1) check.fail('noIncome');
    const { a } = richest(ends);
    expect('built', a.cité.cartes.length, built, { role });
    expect('gold', a.trésor, gold, { role });
    expect('cards', a.main.cartes.length, cards, { role });
  }

  const wars = everyTurn(['Condottiere'], { gold: 1, hand: ['Tour de guet'], city: ['Prison'], prepare: against('Palais') });
  const hasWon = ({ a, b }) => a.cité.cartes.length === 2 && b.cité.cartes.length === 0 && a.trésor === 0;
  // No message shows `order`. It tells an attack that comes too soon from none at all.
  if (!wars.some(hasWon)) check.fail('condottiere', { order: listOf(wars[0].parts.map(({ name }) => name)) });
}

function judgeAttacks(role, goldLeft) {
  const marking = (mark) => (table) => {
    table.give(table.b, 'Assassin', 'Voleur');
    if (mark === 'assassiné') table.b.cité.cartes = districts('Taverne');
    table.a.mes_personnages[0][mark] = true;
  };
  const killed = everyTurn([role], { gold: 5, deck: ['Port', 'Palais'], prepare: marking('assassiné') });
  if (killed.some(({ a, asked }) => asked.length > 0 || a.trésor !== 5 || a.main.cartes.length > 0)) check.fail('killed');
  const { a, b } = richest(everyTurn([role], { gold: 5, prepare: marking('volé') }));
  expect('robbed', `A ${a.trésor}, B ${b.trésor}`, `A ${goldLeft}, B 5`, { role });
}
