/** Gives a turn to a character that the answer cannot know, who may build twice. */
function judgeStranger() {
  const turnOf = (marks) => {
    const table = newTable();
    const { a, b, give } = table;
    const events = [];
    const stranger = Object.assign(Personnage(9, 'Maçon', null), marks, { constructions: () => 2 });
    for (const name of ['agit_avant', 'agit_après'])
      stranger[name] = (player) => void (player === a ? events.push(name) : check.fail('player', { name }));
    spyOn(a, 'prend_ressources', (call) => (events.push('prend_ressources'), call()));
    spyOn(a, 'subit_vol', (call) => (events.push('subit_vol'), call()));
    spyOn(a.cité, 'ajoute', (call) => (events.push('construit'), call()));
    give(b, 'Voleur');
    a.mes_personnages = [stranger];
    a.trésor = 9;
    a.main.cartes = districts('Temple', 'Taverne', 'Tour de guet');
    a.joue(stranger);
    return events;
  };
  expect('calls', listOf(turnOf({})), 'agit_avant, prend_ressources, construit, construit, agit_après');
  if (turnOf({ assassiné: true }).length > 0) check.fail('killed');
  const robbed = turnOf({ volé: true });
  if (robbed.indexOf('subit_vol') > 0) check.fail('late');
}
