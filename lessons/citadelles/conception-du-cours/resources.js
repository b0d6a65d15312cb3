const OF_GOLD = /pièce|\bor\b|gold|coin|\baur|moned|monez|galben/i;
const OF_CARDS = /pioch|\btire|cart|card|draw|trag|cărț/i;
const OF_DISCARDING =
  /d[ée]fauss|[ée]cart|jet|remet|repos|\brend|sous|laiss|refus|\bpas\b|discard|drop|back|under|bottom|throw|reject|return|\bnot\b|arunc|renun|napoi|\bla[sș]|\bsub\b|\bnu\b/i;

/** Whether an answer's own words ask for gold or for cards. Nothing where they leave any doubt. */
function wish({ question, label }) {
  const words = YES.test(label) ? question : label;
  if (OF_GOLD.test(words) === OF_CARDS.test(words)) return undefined;
  return OF_GOLD.test(words) ? 'gold' : 'cards';
}

function expectKept(kept, answers, drawn) {
  for (const { question, label } of answers) {
    const chosen = cardIn(label, drawn);
    // The learner may as well ask which card to give back.
    if (chosen && chosen !== kept && !OF_DISCARDING.test(`${question} ${label}`)) fail('otherCard', { chosen, kept });
  }
}

const decks = [DECK, ['Manoir', 'Manoir', 'Temple', 'Prison']];
for (const [side, deck] of SIDES.flatMap((one) => decks.map((cards) => [one, cards]))) {
  const opening = fill('{{atResources}}', { side, deck: deck.join(', ') });
  const drawn = deck.slice(0, 2);
  const reached = new Set();
  tryEveryAnswer(() => {
    const { game, me, before } = newTable(side, { deck });
    situation = opening;
    function onEnd(_result, answers) {
      const hasDrawn = me.main.taille() !== 1 || names(game.pioche.cartes) !== before['partie.pioche'];
      const wished = answers.length > 0 ? wish(answers[0]) : undefined;
      if (wished === 'gold' && hasDrawn) fail('notGold', answers[0]);
      if (wished === 'cards' && !hasDrawn) fail('notCards', answers[0]);
      if (answers.length === 0) fail('noQuestion');
      if (!hasDrawn) {
        situation += ' {{takesGold}}';
        expectState(game, { ...before, [`player_${side}.trésor`]: 7, 'partie.trésor': 11 });
        return reached.add('gold');
      }
      const held = me.main.cartes.map(nameOf);
      const kept = drawn.find((name) => held.includes(name));
      if (!kept) fail('noneKept', { hand: held.join(', ') || '—' });
      expectKept(kept, answers, drawn);
      situation += fill(' {{draws}}', { kept });
      expectState(game, {
        ...before,
        [`player_${side}.main`]: ['Port', kept].sort().join(', '),
        'partie.pioche': [...deck.slice(2), drawn[1 - drawn.indexOf(kept)]].join(', '),
      });
      reached.add(kept);
    }
    return { game, play: () => me.choisit(), onEnd };
  });
  situation = opening;
  if (!reached.has('gold')) fail('noGold');
  for (const card of drawn) if (!reached.has(card)) fail('cannotKeep', { card });
}
