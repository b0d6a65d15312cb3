const turnsOf = (turns) => turns.map(({ side, character }) => `${texte(character)} (${side})`).join(', ') || '—';

// The numbers of the turns in which a city is finished.
const ENDINGS = [[], [1], [2], [3], [4], [1, 2], [2, 4], [1, 2, 3, 4]];
for (const [side, endings] of SIDES.flatMap((one) => ENDINGS.map((turns) => [one, turns]))) {
  const { game } = newTable(side);
  crown(game, side);
  situation = '{{atRound}}';
  let questions = 0;
  answerWith((_question, labels) => {
    if (labels.length > 1) questions++;
    // The first and the last to be called are dealt more often than chance would have it.
    return [0, labels.length - 1, pick(labels.length)][pick(3)];
  });
  const turns = watchTurns(game, (turn) => endings.includes(turn));
  const result = game.joue_tour();

  const dealt = SIDES.flatMap((one) =>
    [...game[`player_${one}`].mes_personnages].map((character) => ({ side: one, character })),
  );
  if (questions !== 6) fail('draft');
  if (dealt.length !== 4) fail('cleared');
  const ending = endings.length > 0 ? fill('{{finishes}}', { turn: endings[0] }) : '{{goesOn}}';
  situation += ` ${ending}`;
  const expected = turnsOf(dealt.sort((first, second) => first.character.rang - second.character.rang));
  if (turnsOf(turns) !== expected) fail('turns', { actual: turnsOf(turns), expected });
  expectResult(result, endings.length > 0);
}
