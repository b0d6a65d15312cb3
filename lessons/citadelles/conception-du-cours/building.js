const OF_BUILDING = /constr|bâti|build/i;
const OF_STOPPING = /\bpas|arr[êe]t|renon|fini|termin|saut|stop|skip|done|enough|\bnot\b|opre|renun|gata|\bsari|\bnu\b/i;

const costOf = (cards) => quartiers(cards).reduce((sum, card) => sum + card.coût, 0);
const without = (cards, taken) =>
  taken.reduce((left, name) => left.filter((_, index) => index !== left.indexOf(name)), cards);
const listed = (cards) => [...cards].sort().join(', ') || '—';
const priced = (cards) => quartiers(cards).map((card) => texte(card)).join(', ') || '—';

function legalAfter(built, { gold, hand, city, most }) {
  if (built.length >= most) return [];
  const owned = [...city, ...built];
  return without(hand, built).filter((name) => !owned.includes(name) && costOf([...built, name]) <= gold);
}

/** What the player must be able to build. Past the eighth district, the call may stop or go on. */
function possibleBuilds(given, built = []) {
  const mayStop = built.length > 0 && given.city.length + built.length >= 8;
  const next = mayStop ? [] : legalAfter(built, given);
  return [built, ...next.flatMap((name) => possibleBuilds(given, [...built, name]))];
}

/** The player gets the districts that they name, and a plain yes or no to building is heeded. */
function expectHeeded(answers, built, hand) {
  const chosen = answers.flatMap(({ label }) => cardIn(label, hand) ?? []);
  if (chosen.length > 0 && listed(chosen) !== listed(built)) fail('notChosen', { chosen: chosen.join(', ') });
  const isPlain = ({ question }) => OF_BUILDING.test(question) && !OF_STOPPING.test(question) && !cardIn(question, hand);
  const refusal = answers.findIndex((answer) => isPlain(answer) && NO.test(answer.label));
  if (refusal >= 0 && answers.slice(refusal).some(({ label }) => cardIn(label, hand))) fail('unheeded', answers[refusal]);
  const last = answers.at(-1);
  if (last && built.length === 0 && isPlain(last) && YES.test(last.label)) fail('unheeded', last);
}

function tryBuilding(side, given) {
  const { gold, hand, city, most } = given;
  const opening = fill('{{atBuilding}}', { side, gold, most, hand: priced(hand), city: city.join(', ') || '—' });
  const reached = new Set();
  tryEveryAnswer(() => {
    const { game, me, before } = newTable(side, given);
    situation = opening;
    function builtSoFar() {
      const built = without(me.cité.cartes.map(nameOf), city);
      situation = `${opening} ${built.length > 0 ? fill('{{built}}', { built: built.join(', ') }) : '{{notBuilt}}'}`;
      if (built.length > most) fail('tooMany');
      built.forEach((card, index) => {
        if (!legalAfter(built.slice(0, index), given).includes(card)) fail('illegal', { card });
      });
      return built;
    }
    function expectPaid(built) {
      expectState(game, {
        ...before,
        [`player_${side}.trésor`]: gold - costOf(built),
        [`player_${side}.main`]: listed(without(hand, built)),
        [`player_${side}.cité`]: listed([...city, ...built]),
        'partie.trésor': before['partie.trésor'] + costOf(built),
      });
    }
    function onQuestion(question, labels) {
      const built = builtSoFar();
      const legal = legalAfter(built, given);
      const offered = labels.flatMap((label) => cardIn(label, hand) ?? []);
      const [card] = without(offered, legal);
      if (built.length < most && card) fail(legal.includes(card) ? 'twice' : 'offered', { card });
      if (legal.length === 0 && labels.length > 1) fail('needless', { question });
    }
    function onEnd(result, answers, isRepeat) {
      const built = builtSoFar();
      if (!isRepeat) expectHeeded(answers, built, hand);
      expectPaid(built);
      // A city that was finished before may be reported again, or not.
      if (city.length < 8 || typeof result !== 'boolean') expectResult(result, city.length + built.length >= 8);
      if (!isRepeat) reached.add(listed(built));
    }
    return { game, play: () => me.construit(most), onQuestion, onEnd };
  });
  situation = opening;
  const missed = possibleBuilds(given).find((built) => !reached.has(listed(built)));
  if (missed) fail(missed.length > 0 ? 'cannotBuild' : 'cannotPass', { cards: missed.join(', ') });
}

[
  { gold: 5, hand: ['Manoir'], city: [], most: 1 },
  { gold: 3, hand: ['Manoir', 'Port', 'Temple', 'Taverne'], city: ['Temple'], most: 1 },
  { gold: 2, hand: ['Manoir', 'Temple'], city: ['Temple'], most: 1 },
  { gold: 5, hand: [], city: [], most: 3 },
  { gold: 5, hand: ['Manoir', 'Port', 'Prison'], city: [], most: 3 },
  { gold: 9, hand: ['Temple', 'Temple', 'Port'], city: [], most: 3 },
  { gold: 9, hand: ['Temple', 'Taverne', 'Prison', 'Manoir'], city: [], most: 3 },
  { gold: 1, hand: ['Port', 'Manoir', 'Prison', 'Port', 'Manoir', 'Temple'], city: cityOf(7), most: 1 },
  { gold: 9, hand: ['Temple', 'Prison', 'Port'], city: cityOf(6), most: 3 },
  { gold: 4, hand: ['Temple'], city: cityOf(8), most: 1 },
].forEach((given, index) => tryBuilding(SIDES[index % 2], given));
for (const side of SIDES) tryBuilding(side, { gold: 4, hand: ['Temple', 'Prison'], city: [], most: 2, otherHand: [] });
