const costOf = (name) => MODÈLES.find((model) => model[0] === name)[1];
const without = (hand, built) => built.reduce((left, name) => left.filter((_, index) => index !== left.indexOf(name)), hand);
const sorted = (texts) => listOf([...texts].sort());

/** Every series of districts that the rules let a player build, the empty one last. */
function legalBuilds(gold, hand, city, most) {
  const firsts = most > 0 ? hand.filter((name) => costOf(name) <= gold && !city.includes(name)) : [];
  const after = (name) => legalBuilds(gold - costOf(name), without(hand, [name]), [...city, name], most - 1);
  return [...firsts.flatMap((name) => after(name).map((rest) => [name, ...rest])), []];
}

/** Judges every way through `construit(most)`. Gives the fewest decisions that it takes to build nothing. */
function judgeBuilding({ gold, hand, city = [], most }) {
  const legal = legalBuilds(gold, hand, city, most).map(sorted);
  const situation = { gold, most, hand: listOf(hand), city: listOf(city) };

  const ends = everyWay((choose) => {
    const table = newTable();
    const { a, asked, answers } = table;
    const standing = districts(...city);
    a.trésor = gold;
    a.main.cartes = districts(...hand);
    a.cité.cartes = [...standing];
    table.choose = (options) => {
      const possible = legalBuilds(a.trésor, a.main.cartes.map(labelOf), a.cité.cartes.map(labelOf), 1).flat();
      const card = options.map(districtIn).find((name) => name && !possible.includes(name));
      if (card) check.fail('offered', { card, gold: a.trésor, hand: names(a.main.cartes), city: names(a.cité.cartes) });
      return choose(options);
    };
    a.construit(most);

    const built = a.cité.cartes.filter((card) => !standing.includes(card)).map(labelOf);
    const values = { ...situation, built: listOf(built) };
    const chosen = answers.map(districtIn).filter(Boolean);
    if (!legal.includes(sorted(built))) check.fail('illegal', values);
    if (chosen.length > 0 && built.some((name) => !chosen.includes(name))) check.fail('other', { ...values, chosen: listOf(chosen) });
    expect('gold', a.trésor, built.reduce((left, name) => left - costOf(name), gold), values);
    expect('hand', sortedNames(a.main.cartes), sorted(without(hand, built)), values);
    return { built: sorted(built), decisions: asked.length };
  });
  const missing = legal.find((built) => !ends.some((end) => end.built === built));
  // No message shows `reached`. It tells one known mistake from another.
  const reached = [...new Set(ends.map(({ built }) => built))].sort().join(' / ');
  if (missing) check.fail(missing === '—' ? 'pass' : 'missing', { ...situation, built: missing, reached });
  return Math.min(...ends.filter(({ built }) => built === '—').map(({ decisions }) => decisions));
}
