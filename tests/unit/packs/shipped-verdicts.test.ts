import { describe, expect, test } from 'vitest';
import { writeSkeleton } from '../../../src/steps/design/model/skeleton.ts';
import { judge, shippedExercise } from '../support/packs.ts';

/** A step's solution with one piece of its text replaced. */
function changed({ solution }, before, after) {
  expect(solution.source).toContain(before);
  return solution.source.replace(before, after);
}

describe('designs', () => {
  test('a victory screen that is still blank does not let the untouched skeleton pass', async () => {
    const exercise = await shippedExercise('labirint', 'schelet');
    const own = exercise.project.design;
    for (const sign of '.?') {
      const blank = { ...own.screens[1], rows: Array(10).fill(sign.repeat(10)) };
      const design = { ...own, screens: [own.screens[0], blank] };
      const verdict = await judge(exercise, { source: writeSkeleton(design, 'en'), design });
      expect(verdict.message).toContain('Screen 2 of your design is still empty');
      expect(verdict.mistake).toBeUndefined();
    }
  });

  test.each(['labirint', 'x-si-0'])('the sketch of %s needs a main program', async (pack) => {
    const exercise = await shippedExercise(pack, 'schita');
    const withMain = (main) => judge(exercise, { source: '', design: { ...exercise.solution.design, main } });
    for (const main of [[], [' '], ['...']])
      expect((await withMain(main)).message).toContain('The main program is still empty');
    expect((await withMain(['show the first screen'])).passed).toBe(true);
  });
});

describe('the captions of morpion', async () => {
  const captionsOf = async (step) => {
    const exercise = await shippedExercise('morpion', step, 'fr');
    return { ...exercise, mistakes: [], checks: exercise.checks.filter(({ kind }) => kind === 'script') };
  };
  const game = await captionsOf('jeu-complet');
  const winning = (exercise, words) =>
    changed(exercise, "'Victoire de ' + NUME[stare]", `"${words}".replace('@', NUME[stare])`);
  const drawing = (words) => changed(game, /'Match nul.!'/.exec(game.solution.source)[0], `"${words}"`);

  test.each([
    'À toi de jouer, @',
    'Your turn, @',
    'E rândul lui @',
    '@ mută',
    'AU TOUR DE @',
    '@ a perdu',
    '@ a pierdut',
    '@ loses',
  ])('“%s” announces no win', async (words) => {
    expect((await judge(game, winning(game, words))).message).toContain('does not say how it ended');
  });

  test.each([
    'Bien joué, @ !',
    '@ a gagné en un tour de main',
    '@ a făcut trei în rând',
    '@ wins! Your turn to click the button',
    '@ e cel mai tare',
    '@ never loses',
    '🏆 @',
  ])('“%s” announces a win', async (words) => {
    expect((await judge(game, winning(game, words))).passed).toBe(true);
  });

  test.each([
    ['À toi de jouer', false],
    ['Next player', false],
    ['Personne ne gagne. À vous de rejouer', true],
    ['Tout le monde a perdu', true],
    ['Pat', true],
  ])('“%s” announces a draw: %s', async (words, passes) => {
    expect((await judge(game, drawing(words))).passed).toBe(passes);
  });

  test.each(['message-de-fin', 'le-salon', 'ton-design'])('%s refuses a turn for a win too', async (step) => {
    const exercise = await captionsOf(step);
    expect((await judge(exercise, winning(exercise, 'À toi de jouer, @'))).message).toMatch(
      /does not say how it ended|instead of the result/,
    );
  });

  test.each(['rejouer', 'jeu-complet'])(
    'in %s, the last result is no caption for a new game',
    async (step) => {
      const exercise = await captionsOf(step);
      const source = `${changed(exercise, 'function Anunta() {', 'function Anunta() { if (isStale()) return;')}
      var hasEnded;
      function isStale() {
        hasEnded ||= stare !== 0;
        return hasEnded && tabla.flat().every((cell) => cell === 0);
      }`;
      expect((await judge(exercise, source)).message).toContain('still says “Victoire de X”');
    },
  );
});

test.each([
  ['citadelles/defaut-premier-a-huit', 'if player.cité.est_complète():', 'if True:', 'A +4, B +2'],
  ['citadelles/defaut-premier-a-huit', 'self.trésor -= carte.coût', 'pass', '4 left instead of 1'],
  ['citadelles/defaut-premier-a-huit', 'self.main.efface(carte)', 'pass', 'still holds Manoir'],
  ['citadelles/mise-en-place', 'hasard(1, 2)', 'hasard(0, 2)', 'line 9'],
  ['drumuri/casute-libere', 'harta[0].length', 'harta[1].length', 'CasutaLibera([[1, 0]], 0, 1)'],
  ['drumuri/best-first', 'MarcheazaFrontiera(vecin);', '', 'turn it yellow'],
])('%s fails with %s changed to %s', async (step, before, after, words) => {
  const exercise = await shippedExercise(...step.split('/'));
  expect((await judge(exercise, changed(exercise, before, after))).message).toContain(words);
});

describe('the end of a game of morpion', async () => {
  const game = await shippedExercise('morpion', 'jeu-complet');
  const withGrid = (colours) => changed(game, '[GRI, TURCOAZ, ROZ, NEGRU]', colours);

  test('the grid may take the winner’s colour, but a piece may not take the grid’s', async () => {
    expect((await judge(game, withGrid('[GRI, ALBASTRU, VERDE, NEGRU]'))).passed).toBe(true);
    expect((await judge(game, withGrid('[GRI, VERDE, ALBASTRU, NEGRU]'))).passed).toBe(false);
    expect((await judge(game, changed(game, '[ALB, ALBASTRU,', '[ALB, TURCOAZ,'))).passed).toBe(false);
  });

  test('a known mistake is named under either colour of the grid', async () => {
    const source = withGrid('[GRI, ALBASTRU, VERDE, NEGRU]').replace('  jucator = 1;\n', '');
    expect((await judge(game, source)).message).toContain('The new game started with 0');
  });

  test.each(['chacun-son-tour', 'le-salon'])(
    '%s accepts the finished game, whose players swap',
    async (step) => {
      expect((await judge(await shippedExercise('morpion', step), game.solution.source)).passed).toBe(true);
    },
  );

  test.each([
    ['chacun-son-tour', 'PiesaLui(cine) === jucator;', 'cineAreX === 2 || cine === jucator;', 'script/twice'],
    ['chacun-son-tour', 'PiesaLui(cine) === jucator;', 'cineAreX === 1 && cine === jucator;', 'script/start'],
    ['le-salon', 'NUME[PiesaLui(cine)]', 'NUME[cine]', 'script/piece'],
  ])('%s refuses a swap that is half done: %s as %s', async (step, before, after, code) => {
    expect((await judge(await shippedExercise('morpion', step), changed(game, before, after))).code).toBe(
      code,
    );
  });
});
