import { expect, test } from 'vitest';
import { judge, shippedExercise, shippedPack } from '../support/packs.ts';

const STEP = 'conception-du-cours';
const exercise = await shippedExercise('citadelles', STEP);

/** Judges the solution, with one piece of its text replaced, by one check. */
function judgeChanged(script, before, after, { solution, checks } = exercise) {
  expect(solution.source).toContain(before);
  const own = checks.filter(({ file }) => file === `${STEP}/${script}.js`);
  expect(own).toHaveLength(1);
  return judge({ ...exercise, checks: own, mistakes: [] }, solution.source.replace(before, after));
}

test('the steps about flaws come after it, two of them at once', async () => {
  const ids = (await shippedPack('citadelles')).steps.map(({ id }) => id);
  const flaws = ids.flatMap((id, index) => (id.startsWith('defaut-') ? index - ids.indexOf(STEP) : []));
  expect(flaws.slice(0, 2)).toEqual([1, 2]);
});

test('an answer passes as a handout lays it out: a class in pieces, CRLF, no blank line and no trial', async () => {
  const pasted = exercise.solution.source
    .replace('Partie().joue()', '')
    .replace('  METHOD joue_tour', 'CLASS Partie:\n$&')
    .replace('  METHOD choisit()', 'CLASS Player:\n$&')
    .replace(/\n+/g, '\r\n');
  expect(await judge(exercise, pasted)).toMatchObject({ passed: true });
});

test.each([
  ['set-up', 'self.pioche.mélange()', 'pass', 'Shuffle the deck'],
  ['set-up', 'self.trésor = 30', 'self.trésor = 34', 'holds 30 instead of 26'],
  ['draft', '[second, premier, second]', '[premier, second, second]', 'Yours goes: A keeps 1 of 7, A keeps'],
  ['resources', 'choix == options[1]', 'choix == options[2]', 'yet cards are drawn'],
  ['resources', 'self.main.ajoute(carte)', 'self.main.ajoute(tirées[1])', 'choose Château, but get Palais'],
  ['resources', 'pioche.défausse(tirées[1])', 'pass', 'instead of Hôtel de ville, Château'],
  ['building', 'coût > self.trésor', 'coût >= self.trésor', 'They may build Manoir'],
  ['building', 'not self.cité.contient(carte)', 'True', 'They are offered Temple'],
  ['building', 'not in permis: break', 'not in permis: continue', 'without being asked again'],
  ['building', 'permis.ajoute(carte)', 'permis += [carte, carte]', 'more often than it is in the hand'],
  ['building', 'for i in 1 à n', 'for i in 0 à n', 'Nothing more may be built'],
  [
    'turn',
    'personnage in self.assassinat',
    'self.assassinat != []',
    'It should call, in order: agit(Architecte)',
  ],
  ['turn', 'chantiers = 3', 'chantiers = 4', 'is 4 instead of 3'],
  ['round', 'return dernière', 'return True', 'No city reaches eight districts. The method returns `True`'],
  ['reset', 'self.personnages.réinitialise()', 'pass', 'is 0 instead of 8'],
  ['game', 'self.compte_points()', 'pass', 'exactly once'],
])('the check of %s refuses `%s` changed to `%s`', async (script, before, after, words) => {
  expect((await judgeChanged(script, before, after)).message).toContain(words);
});

test('a game that only ever resets is told to play a round', async () => {
  const source = exercise.solution.source.replace('Partie().joue()', '');
  const withoutTrial = { ...exercise, solution: { source } };
  const { message } = await judgeChanged('game', 'not self.joue_tour()', 'True', withoutTrial);
  expect(message).toContain('Call `joue_tour()` inside the loop');
});
