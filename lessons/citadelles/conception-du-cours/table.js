// Helpers for the checks: they set a table, answer in the players' place, and say what the situation is.

// Chance does not depend on how much of it the learner's trial has used.
Math.random = check.random;

const SIDES = ['A', 'B'];
const otherSide = (side) => (side === 'A' ? 'B' : 'A');
const fill = (words, values) => words.replace(/\{(\w+)\}/g, (_, name) => values[name]);
const nameOf = (card) => card?.rôle ?? card?.nom ?? texte(card);
const names = (cards) => [...cards].map(nameOf).join(', ') || '—';
const sortedNames = (cards) => [...cards].map(nameOf).sort().join(', ') || '—';
const role = (name) => PERSONNAGES.find((character) => character.rôle === name);
const pick = (count) => Math.floor(check.random() * count);

/** A city of that many districts, none of which the checks put in a hand. */
const cityOf = (size) =>
  ['Église', 'Monastère', 'Cathédrale', 'Caserne', 'Forteresse', 'Échoppe', 'Marché', 'Comptoir'].slice(0, size);

/** The sentences that every failure starts with. */
let situation = '';
const fail = (message, values) => check.fail(message, { situation, ...values });
const refuse = (problem, values = {}) => fail('shared', { problem: fill(problem, values) });

function expectValue(what, actual, expected) {
  if (actual !== expected) refuse('{{differs}}', { what, actual: texte(actual), expected: texte(expected) });
}

function expectResult(actual, expected) {
  if (actual !== expected) refuse('{{returns}}', { actual: texte(actual), expected: texte(expected) });
}

/** Where all the gold and all the districts are, by the names under which the learner reaches them. */
function stateOf(game) {
  const state = {};
  for (const side of SIDES) {
    const player = game[`player_${side}`];
    state[`player_${side}.trésor`] = player.trésor;
    state[`player_${side}.main`] = sortedNames(player.main.cartes);
    state[`player_${side}.cité`] = sortedNames(player.cité.cartes);
  }
  return { ...state, 'partie.trésor': game.trésor, 'partie.pioche': names(game.pioche.cartes) };
}

function expectState(game, expected) {
  for (const [what, actual] of Object.entries(stateOf(game))) expectValue(what, actual, expected[what]);
}

const DECK = ['Palais', 'Château', 'Hôtel de ville'];

/** A game in mid-course. `me` is the player of that side, who has what is given. */
function newTable(side, { gold = 5, hand = ['Port'], city = [], deck = DECK, otherHand = ['Tour de guet'] } = {}) {
  const game = Partie();
  const [me, other] = [side, otherSide(side)].map((one) => game[`player_${one}`]);
  const own = (player, coins, held, built) => {
    player.trésor = coins;
    player.main.cartes = quartiers(held);
    player.cité.cartes = quartiers(built);
  };
  own(me, gold, hand, city);
  own(other, 11, otherHand, ['Taverne']);
  game.trésor = 13;
  game.pioche.cartes = quartiers(deck);
  return { game, me, other, before: stateOf(game) };
}

function crown(game, side) {
  for (const one of SIDES) game[`player_${one}`].est_couronné = one === side;
}

/** From now on `choose(question, labels)` gives the index of every answer. */
function answerWith(choose, most = 100) {
  let count = 0;
  const ask = (question, labels) => {
    if (labels.length === 0) refuse('{{noOption}}', { question });
    if (++count > most) refuse('{{endless}}', { question });
    return choose(question, labels);
  };
  check.answer(ask);
  IHM.choisit = (message, given) => {
    if (!Array.isArray(given) && !(given instanceof Set)) refuse('{{notSequence}}', { question: texte(message) });
    const options = [...given];
    return options[ask(texte(message), options.map((option) => texte(option)))];
  };
}

/**
 * Plays a situation once for each way of answering, so that the learner's questions may have any words and any order.
 * `start()` gives `{ game, play, onQuestion, onEnd }`. A way that comes back to a question with nothing changed is left out.
 */
function tryEveryAnswer(start) {
  const ways = [[]];
  for (let tried = 0; ways.length > 0; tried++) {
    const way = ways.shift();
    const { game, play, onQuestion, onEnd } = start();
    const answers = [];
    const seen = new Set();
    let isRepeat = false;
    answerWith((question, labels) => {
      if (tried > 500) refuse('{{endless}}', { question });
      onQuestion?.(question, labels);
      const moment = JSON.stringify([question, labels, stateOf(game)]);
      isRepeat ||= seen.has(moment);
      seen.add(moment);
      if (isRepeat) return pick(labels.length);
      if (answers.length === way.length) {
        for (let index = 1; index < labels.length; index++) ways.push([...way, index]);
        way.push(0);
      }
      const index = Math.min(way[answers.length], labels.length - 1);
      answers.push({ question, label: labels[index] });
      return index;
    });
    const result = play();
    onEnd(result, answers, isRepeat);
  }
}

/** Which of those names an option speaks of. */
const cardIn = (label, cards) => cards.find((name) => label.includes(name));

const YES = /^\W*(oui|yes|da|true)\W*$/i;
const NO = /^\W*(non|no|nu|false)\W*$/i;

/** Replaces the turns of both players: `ends(turn)` says whether the turn of that number finishes the player's city. */
function watchTurns(game, ends) {
  const turns = [];
  for (const side of SIDES) {
    const player = game[`player_${side}`];
    player.agit = (character) => void turns.push({ side, character });
    player.choisit = () => undefined;
    player.construit = () => {
      if (ends(turns.length)) player.cité.cartes = quartiers(cityOf(8));
      return ends(turns.length);
    };
  }
  return turns;
}
