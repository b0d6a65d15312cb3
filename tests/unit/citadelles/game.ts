import { compile } from '../../../src/language/compile.ts';
import { examine } from '../../../src/packs/judging/examine.ts';
import { shippedExercise } from '../support/packs.ts';
import { sandbox } from '../support/run.ts';

export const exercise = await shippedExercise('citadelles', 'partie-complete');

export function compiledWithGame(text) {
  const { compiled, problems } = compile({ ...exercise.surroundings, text });
  if (!compiled) throw new Error(JSON.stringify(problems));
  return compiled;
}

const classes = compiledWithGame('');

/** Runs the body of a JavaScript function among the game's classes, and gives what it returns. */
export async function inGame(body, seed = 1) {
  const { result, failure } = await examine(sandbox, classes, body, seed);
  if (!result) throw new Error(JSON.stringify(failure));
  return JSON.parse(result.json);
}

const STAGE = `
  const asked = [];
  const labelOf = (choice) => (choice.texte ? choice.texte() : choice.nom);
  const scripted = (name) => Object.assign(scene.people ? Humain() : Stratégie(), {
    tranche(question, choices) {
      const labels = choices.map(labelOf);
      asked.push({ player: name, question, labels });
      const answer = scene.answers.shift();
      const index = answer === undefined ? labels.length - 1 : labels.findIndex((label) => label.startsWith(answer));
      if (index < 0) throw new Error(answer + ' is not among ' + labels.join(', '));
      return choices[index];
    },
  });
  const partie = Partie(Player('a', scripted('a')), Player('b', scripted('b')), Affichage());
  const box = quartiers_du_jeu();
  const take = (names = []) => names.map((name) => {
    const index = box.findIndex(({ nom }) => nom === name);
    if (index < 0) throw new Error('No card: ' + name);
    return box.splice(index, 1)[0];
  });
  for (const player of partie.players) {
    const { gold = 0, hand, city, roles = [] } = scene[player.nom] ?? {};
    player.trésor = gold;
    player.main.cartes = take(hand);
    player.cité.cartes = take(city);
    for (const role of roles) partie.personnages.cartes.find(({ nom }) => nom === role).player = player;
  }
  partie.pioche.cartes = take(scene.deck);
  partie.couronné = partie.players[1];
  partie.manche = 1;
  partie.appelle_personnages();
  if (scene.answers.length > 0) throw new Error('Never asked: ' + scene.answers.join(', '));
  partie.manche += scene.laterRounds ?? 0;

  const names = ({ cartes }) => cartes.map(({ nom }) => nom);
  const { scores, gagnant } = Résultat(partie);
  const [a, b] = scores.map(({ player, total }) => (
    { gold: player.trésor, hand: names(player.main), city: names(player.cité), points: total }
  ));
  const [crown, first, winner] = [partie.couronné, partie.premier_à_finir, gagnant].map((player) => player?.nom ?? null);
  return { a, b, deck: names(partie.pioche), crown, first, winner, asked };
`;

/**
 * Calls the characters once, then scores. `a` and `b` hold `gold`, `hand`, `city` and `roles`; `b` has the
 * crown. Each answer is the start of a label. When they run out, the last choice is taken, which declines.
 * With `people`, the players are offered all that a person is.
 */
export function round(scene) {
  return inGame(`const scene = ${JSON.stringify({ answers: [], ...scene })};${STAGE}`);
}

/** A random game. Even a choice that needs no question has the cards and purses audited. */
export function auditedGame(seed) {
  return inGame(
    `
    const partie = Partie(Player('a', Aléatoire()), Player('b', Aléatoire()), Affichage());
    const cards = () => partie.pioche.cartes.concat(...partie.players.flatMap((p) => [p.main.cartes, p.cité.cartes]));
    const box = new Set(cards());
    const faults = new Set();
    let audits = 0;
    function audit() {
      audits++;
      const now = cards();
      if (now.length !== 71 || new Set(now).size !== 71 || !now.every((card) => box.has(card))) faults.add('cards');
      if (!partie.players.every(({ trésor }) => Number.isInteger(trésor) && trésor >= 0)) faults.add('purse');
    }
    for (const { stratégie } of partie.players) {
      const { choisit } = stratégie;
      stratégie.choisit = (message, choices) => (audit(), choisit.call(stratégie, message, choices));
    }
    partie.joue();
    audit();
    const largestCity = Math.max(...partie.players.map(({ cité }) => cité.cartes.length));
    return { faults: [...faults], audits, rounds: partie.manche, largestCity };`,
    seed,
  );
}

/** Whether the virtual player beats random play. It changes seat from one seed to the next. */
export function virtualWins(seed) {
  return inGame(
    `
    const players = [Player('virtual', Virtuel()), Player('random', Aléatoire())];
    if (check.case % 2 === 0) players.reverse();
    return Partie(...players, Affichage()).joue().gagnant?.nom === 'virtual';`,
    seed,
  );
}

export const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

export const SEVEN = ['Temple', 'Church', 'Monastery', 'Tavern', 'Stall', 'Market', 'Prison'];
