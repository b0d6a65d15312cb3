for (const side of [...SIDES, ...SIDES]) {
  const { game, me, other, before } = newTable(side);
  situation = fill('{{atDraft}}', { side });
  crown(game, side);
  const asked = [];
  answerWith((question, labels) => {
    const index = pick(labels.length);
    if (labels.length > 1) asked.push({ question, among: labels.length, label: labels[index] });
    return index;
  });
  game.choisit_personnages();

  const holds = (player, label) => [...player.mes_personnages].some((held) => label.includes(nameOf(held)));
  const holder = (label) => SIDES.find((one) => holds(game[`player_${one}`], label));
  const move = (who, among) => fill(who ? '{{keeps}}' : '{{drops}}', { who, among });
  const actual = asked.map(({ among, label }) => move(holder(label), among)).join(', ') || '—';
  const expected = [side, otherSide(side), '', side, '', otherSide(side)]
    .map((who, index) => move(who, 7 - index))
    .join(', ');
  if (actual !== expected) fail('order', { actual, expected });
  for (const { question, label } of asked)
    if (question === '{{b_q_garder}}' && !holder(label)) fail('notKept', { question, label });
  for (const [one, player] of [[side, me], [otherSide(side), other]])
    expectValue(`player_${one}.mes_personnages.taille()`, [...player.mes_personnages].length, 2);
  expectState(game, before);
}
