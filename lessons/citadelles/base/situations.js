// Helpers for the checks: they set a table, and answer in the players' place.

const refuse = (problem) => check.fail('question', { problem });
const names = (cards) => cards.map((card) => card?.rôle ?? card?.nom ?? 'Aucun').join(', ') || '—';
const sortedNames = (cards) => names(cards).split(', ').sort().join(', ');

const districts = (...wanted) =>
  wanted.map((name) => {
    const [, cost, category] = MODÈLES.find((model) => model[0] === name);
    return Quartier(name, cost, category);
  });

/** A city of that many different districts, in four colours at most. */
const cityOf = (size) => districts(...MODÈLES.slice(0, size).map(([name]) => name));

/** Ends the check with that message, unless the two values are equal. */
function expect(message, actual, expected, values = {}) {
  if (actual !== expected) check.fail(message, { ...values, actual: actual ?? 'Aucun', expected });
}

const labelOf = (option) => String(option?.rôle ?? option?.nom ?? option ?? 'Aucun');

const REFUSAL = /^(non?|nu|pass|passer|renunț|rien|nothing|nimic|aucune?|none|niciunul|personne|nobody|nimeni|stop|false)(?![a-z])/i;
const declines = (option) => REFUSAL.test(labelOf(option));

/** The first option that does something. */
const eagerly = (options) => options[Math.max(0, options.findIndex((option) => !declines(option)))];

const choisitOfIHM = IHM.choisit;

/**
 * A game in which the players answer eagerly, until `choose(options, player)` is replaced. It hears questions put
 * through a player or through `IHM`. One with a single option is no decision, so it is in `answers` and not in `asked`.
 */
function tableOf(game) {
  const [a, b] = game.players;
  const table = { game, a, b, asked: [], answers: [], choose: eagerly };
  table.role = (name) => game.personnages.tous.find((character) => character.rôle === name);
  table.give = (player, ...roles) => {
    player.mes_personnages = roles.map(table.role);
    return player.mes_personnages[0];
  };
  const ask = (given, player) => {
    const options = [...given];
    if (options.length === 0) refuse('{{b_sans_choix}}');
    if (table.answers.length > 300) refuse('{{b_sans_fin}}');
    const answer = options.length === 1 ? options[0] : table.choose(options, player);
    if (options.length > 1) table.asked.push({ player, options, answer });
    table.answers.push(answer);
    return answer;
  };
  for (const player of [a, b]) {
    const own = player.choisit;
    // With no arguments, `choisit` is the course's name for taking resources.
    player.choisit = (...given) => (given.length === 2 ? ask(given[1], player) : own.apply(player, given));
  }
  IHM.choisit = new Proxy(choisitOfIHM, { apply: (_own, _self, [, given, seat]) => ask(given, game.players[seat - 1]) });
  check.answer((_question, labels) => labels.indexOf(ask(labels)));
  return table;
}

function newTable(...deck) {
  const game = Partie();
  game.pioche = Pioche(districts(...deck));
  return tableOf(game);
}
