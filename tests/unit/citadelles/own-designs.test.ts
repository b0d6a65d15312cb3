import { expect, test } from 'vitest';
import { exerciseOf } from '../../../src/steps/exercise.ts';
import { judge, shippedPack } from '../support/packs.ts';

const pack = await shippedPack('citadelles');

/** The verdict on a step's solution, or one of its alternatives, with a piece of its text replaced. */
function verdictOn(answer, before, after) {
  const [id, name] = answer.split('/');
  const exercise = exerciseOf(
    pack,
    pack.steps.find((step) => step.id === id),
    'en',
  );
  const { source } = name
    ? exercise.alternatives.find(({ file }) => file.includes(name)).answer
    : exercise.solution;
  expect(source).toContain(before);
  return judge(exercise, source.replace(before, after));
}

test.each([
  ['a trial that asks the learner', 'choix-des-personnages', 'player.automatise([])', 'pass'],
  ['a question through Alege', 'defaut-pioche-vide/texts', 'IHM.choisit("Tu prends', 'Alege("Tu prends'],
  [
    'passing as the first option',
    'assassin',
    'self.propose("Whom do you kill?", cibles)',
    'IHM.choisit("?", [Aucun] + cibles)',
  ],
  [
    'a question that is put again',
    'construire',
    'if carte == Aucun: break',
    'while carte != Aucun and not self.accepte("Sure?"): carte = self.propose("?", choix)\n      if carte == Aucun: break',
  ],
  [
    'a notice to the victim',
    'moment-des-pouvoirs',
    'assassiné: return',
    'assassiné: return IHM.choisit("Killed!", ["OK"])',
  ],
])('%s is no fault', async (_, ...change) => {
  expect((await verdictOn(...change)).message).toBeUndefined();
});

test.each([
  [
    'choix-des-personnages/the-pile-asks',
    'joueur = self.couronné',
    'joueur = self.players[1]',
    'B holds the crown. Who chooses, and from how many cards: A 7',
  ],
  ['choix-des-personnages/the-game-asks', '[7, 4, 3]', '[7, 2]', 'A keeps the character chosen among 7'],
  ['un-tour/call-both', 'self.players[2].joue(p)', 'pass', 'The turns played: Voleur (A), Marchand (A).'],
  ['un-tour/call-both', '== deux:', '== une:', 'The hand then holds Temple instead of Port'],
  [
    'un-tour/call-both',
    '["des cartes", "de l’or"]',
    '["des cartes"]',
    'No reply lets the player take the 2 gold',
  ],
  ['defaut-pioche-vide/texts', 'menu = ["or"]', 'pass', 'only gold is possible'],
  ['construire/yes-or-no', '["Non", "Oui"]', '["Oui"]', 'must be able to build nothing'],
  ['construire/yes-or-no', '(n - 1)', '(n)', '`construit(1)` lets the player build Manoir, Temple'],
  ['construire', 'break', 'continue', 'is asked again'],
  ['fin-et-score/the-round-tells', 'fini = True', 'return True', 'The last round must be played out'],
  ['fin-et-score/the-round-tells', 'self.couronné = joueur', 'pass', 'does not have the crown'],
  ['assassin/not-my-own', '["Oui", "Non"]', '["Oui"]', 'must be able to pass'],
  ['moment-des-pouvoirs/three-phases', 'if reste and', 'if reste and phase < 3 and', 'after building'],
  ['moment-des-pouvoirs/the-offer-answers', '== "Non"', '== "Oui"', 'must be able to decline'],
  ['deleguer/extends-the-turn', 'if not self.assassiné: ', '', 'A killed character still played'],
  ['joueur-virtuel', 'meilleur(actions, notes)', 'IHM.choisit("?", actions)', 'decides alone'],
])('%s with %s changed to %s is told what is wrong', async (answer, before, after, words) => {
  expect((await verdictOn(answer, before, after)).message).toContain(words);
});

test.each([
  ['construire', 'choix.ajoute(carte)'],
  ['deleguer', 'player.détruit()'],
])('in %s, work that is not done yet is not taken for a known mistake', async (id, line) => {
  const { passed, mistake } = await verdictOn(id, line, 'pass');
  expect([passed, mistake]).toEqual([false, undefined]);
});

test.each([
  ['a loop that plays no round', '      self.joue_manche()', '      pass'],
  ['a loop that calls nobody’s characters', '      self.joue_manche()', '      self.appelle_personnages()'],
  [
    'a loop that outlasts the game',
    'while not self.est_finie():',
    'while True:\n      if self.est_finie(): continue',
  ],
])('%s is stopped by the check, and not by the limit on a run', async (_name, before, after) => {
  expect((await verdictOn('fin-et-score', before, after)).code).toBe('script/noRound');
});

test.each([
  ['construire', 'self.trésor -=', 'self.partie.trésor += 1\n      self.trésor -=', '`pioche`'],
  ['fin-et-score', '      self.joue_manche()', '      self.trésor -= 2', '`couronné`.'],
  ['assassin', 'cibles = []', 'cibles = self.partie.autre(self).assassinat', '`mes_personnages`'],
])(
  'in %s, an attribute that the supplied class lacks is answered with those it has',
  async (id, before, after, listed) => {
    const { message } = await verdictOn(id, before, after);
    expect(message).toContain(listed);
    expect(message).not.toMatch(/constructor|`choisit`/);
  },
);
