const situations = [
  { held: ['Roi', 'Marchand'], killed: null, size: 3, safe: false },
  { held: ['Roi', 'Évêque'], killed: null, size: 3, safe: true },
  { held: ['Évêque', 'Marchand'], killed: 'Évêque', size: 3, safe: false },
  { held: ['Roi', 'Évêque'], killed: 'Roi', size: 3, safe: true },
  { held: ['Évêque', 'Marchand'], killed: 'Marchand', size: 3, safe: true },
  { held: ['Roi', 'Marchand'], killed: null, size: 8, safe: true },
  { held: ['Roi', 'Évêque'], killed: 'Évêque', size: 8, safe: true },
];
for (const { held, killed, size, safe } of situations) {
  const sizes = everyWay((choose) => {
    const table = Object.assign(newTable(), { choose });
    const { a, b, give, role } = table;
    give(a, 'Condottiere', 'Assassin');
    give(b, ...held);
    if (killed) role(killed).assassiné = true;
    b.cité.cartes = cityOf(size);
    a.trésor = 5;
    a.détruit();
    return b.cité.cartes.length;
  });
  const spared = sizes.every((left) => left === size);
  if (spared !== safe) check.fail(safe ? 'attacked' : 'spared', { held: held.join(', '), killed: killed ?? '—', size });
}
