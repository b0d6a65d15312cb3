import { describe, expect, it } from 'vitest';
import { argumentCode, freshName } from '../../../src/language/object-bench/compose.ts';
import { objectDiagram } from '../../../src/language/object-bench/object-diagram.ts';
import { readStep, stepOf } from '../../../src/language/object-bench/steps.ts';
import { problemMessage } from '../../../src/language/problem.ts';
import { replayBench } from '../../../src/runs/object-bench/replay.ts';
import { runScript } from '../../../src/runs/run-script.ts';
import { layOutObjects } from '../../../src/workbench/object-bench/object-layout.ts';
import { runPseudo, written } from '../pseudo/run-pseudo.ts';
import { sandbox } from '../support/run.ts';

const CARDS = `CLASS Carte:
  CONSTRUCTOR Carte(nom: Texte): self.nom = nom
  METHOD texte(): return self.nom
CLASS Tas:
  CONSTRUCTOR Tas(n):
    self.cartes = []
    for i in 1 à n: self.cartes.ajoute(Carte("c" + i))
  METHOD taille(): return self.cartes.taille()
  METHOD tire(): return self.cartes.retire(1)
  METHOD pose(carte): self.cartes.ajoute(carte)
  METHOD bat():
    self.cartes.mélange()
    return self.cartes.joint("") + Aleator(1, 1000)
  METHOD demande(): return IHM.choisit("Laquelle ?", self.cartes).nom + Citeste("Et ?")
  METHOD casse():
    self.cartes.vide()
    ...
  METHOD boucle():
    while True: pass
  METHOD dort():
    while True: Pauza(500)
`;

function replay(text, steps, { seed = 7, support = undefined, known = undefined } = {}) {
  return replayBench(sandbox, {
    source: { text, language: 'pseudo', support },
    steps: steps.map((step) => (typeof step === 'string' ? { code: step } : step)),
    seed,
    known,
  });
}

const results = ({ outcomes }) => outcomes.map(({ status, value }) => value?.text ?? status);

function drawn({ heap, before }, picked = undefined) {
  const { boxes } = objectDiagram(heap, before, picked);
  const title = ({ names, className }) => `${names}:${className}`;
  const row = ({ key, text, to, isChanged }) =>
    `${key} ${to === undefined ? text : `> ${title(boxes.find(({ id }) => id === to))}`}${isChanged ? '*' : ''}`.trim();
  return boxes.map((box) => `${title(box)} | ${box.rows.map(row).join(' | ')}`);
}

describe('a replay', () => {
  it('runs the globals that the classes need, and no main program', async () => {
    const text = `BASE = 2\nTOUS = []\nfor i in 1 à 3:\n  TOUS.ajoute(i * BASE)\nCLASS A:\n  METHOD f(): return TOUS\n# Le jeu\nx = IHM.choisit("?",\n  [1, 2])\nIHM.affiche(x, TOUS.taille())\n`;
    const view = await replay(text, ['a = A()', 'a.f()']);
    expect(results(view)).toEqual(['A()', '[2, 4, 6]']);
    expect(view.mainLines).toBe(3);
    expect(view.withTrial).not.toMatch(/Le jeu|choisit/);
    expect(await written(view.withTrial)).toBe('[2, 4, 6]');
  });

  it('knows the classes of supporting files, with what they inherit and what is added to them', async () => {
    const text = 'CLASS Main INHERITS Tas:\n  METHOD tire(x): pass\nCLASS Tas:\n  METHOD plus(): return 1';
    const view = await replay(text, ['m = Main(2)', 'm.plus() + m.taille()'], {
      support: [{ name: 'a.pseudo', text: CARDS }],
    });
    const hand = view.outline.classes.find(({ name }) => name === 'Main');
    expect(hand.parameters).toEqual([{ name: 'n' }]);
    expect(hand.methods.filter(({ name }) => /tire|plus/.test(name)).map(({ owner }) => owner)).toEqual([
      'Main',
      'Tas',
    ]);
    expect(results(view)[1]).toBe('3');
  });

  it('leaves no trace of a step that fails, says why, and goes on', async () => {
    const view = await replay(CARDS, [
      't = Tas(2)',
      'x = t.casse()',
      'x.nom',
      't.boucle()',
      't.dort()',
      't.pioche()',
      't.taille()',
    ]);
    expect(results(view).slice(1)).toEqual(['failed', 'lacks', 'failed', 'unending', 'failed', '2']);
    const [, broken, , endless, , unknown] = view.outcomes;
    expect(broken).toMatchObject({ isInCode: true, problem: { kind: 'undesigned', line: 17 } });
    expect(endless.problem).toMatchObject({ kind: 'endless', line: 19 });
    expect(unknown.isInCode).toBe(false);
    expect(problemMessage('en', unknown.problem)).toContain('pioche');
    expect(view.trial).toBe('t = Tas(2)\nIHM.affiche(t.taille())  # 2');
  });

  it('places a fault of a supporting file in that file', async () => {
    const view = await replay('', ['t = Tas(0)', 't.tire()'], {
      support: [{ name: 'a.pseudo', text: CARDS }],
    });
    expect(view.outcomes[1]).toMatchObject({ isInCode: true, problem: { file: 'a.pseudo', line: 9 } });
  });

  it('reports code that cannot be read or set up', async () => {
    expect((await replay('CLASS A:\n  METHOD f(:', [])).problem.line).toBe(2);
    expect((await replay('N = 1 / 0\nFUNCTION f(): return N', [])).problem.kind).toBe('division-by-zero');
    expect((await replay('N = Citeste()\nFUNCTION f(): return N', [])).problem.kind).toBe('set-up');
  });

  it('gives each step its own console lines, even where the program has a Scrie of its own', async () => {
    const text = 'FUNCTION f(n):\n  for i in 1 à n: IHM.affiche(i)';
    const { outcomes } = await replay(text, ['f(1)', 'f(25)']);
    expect(outcomes.map(({ printed, morePrinted }) => [printed.length, morePrinted])).toEqual([
      [1, 0],
      [20, 5],
    ]);
    expect(results(await replay('FUNCTION Scrie(x): return 4', ['1 + 1']))).toEqual(['2']);
  });

  it('stops at a question, and lets an answer follow its choice when the code changes', async () => {
    const steps = (...answers) => ['t = Tas(3)', { code: 't.demande()', answers }, 't.taille()'];
    const asking = await replay(CARDS, steps());
    expect(results(asking).slice(1)).toEqual(['asks', 'held']);
    expect(asking.outcomes[1].question.choices).toEqual(['c1', 'c2', 'c3']);
    const answered = steps({ text: 'c3', rank: 3 }, { text: '!' });
    expect(results(await replay(CARDS.replace('1 à n', '2 à n'), answered))[1]).toBe('"c3!"');
    expect(results(await replay(CARDS.replace('"c"', '"d"'), answered))[1]).toBe('asks');
  });
});

describe('the trial code', () => {
  const answers = [{ text: 'c2', rank: 2 }, { text: 'a "b" # \\' }];
  const steps = [
    't = Tas(9)',
    { code: 't.demande()', answers },
    't.bat()',
    'c = t.tire()',
    't.pose(c)',
    't.bat()',
    'hasard(1, 999) + 1',
    'c',
  ];

  it.each([
    ['its steps', CARDS],
    ['its globals too', `${CARDS.replace('+ Aleator', '+ N + Aleator')}N = hasard(1, 999)\n`],
  ])('gives the bench’s results under any seed, with chance in %s', async (_, text) => {
    const view = await replay(text, steps);
    const shown = [1, 2, 5, 6].map((at) => String(JSON.parse(results(view)[at]))).join('|');
    for (const seed of [1, 2]) expect(await written(view.withTrial, { seed })).toBe(shown);
    expect(results(await replay(text, steps, { seed: 8 }))).not.toEqual(results(view));
    expect((await replay(view.withTrial, steps)).withTrial).toBe(view.withTrial);
  });

  it('has a run for the debugger that makes the same draws and takes the same answers', async () => {
    const { run, outcomes } = await replay(CARDS, [...steps, 'IHM.affiche(t.bat())']);
    const report = await runScript(sandbox, run);
    expect(report.output).toEqual(outcomes.at(-1).printed);
    expect(report.problems).toEqual([]);
  });

  it('asks the player again once the prepared answers run out, or do not fit', async () => {
    const ask = 'IHM.affiche(IHM.choisit("?", ["a", "b", "c"]))\n';
    expect(await written(`IHM.répond([2])\n${ask}${ask}`, { answers: [3] })).toBe('b|c');
    expect(await written(`IHM.repond([9, 2])\n${ask}${ask}`, { answers: [1, 3] })).toBe('a|c');
    expect((await runPseudo('fixe_hasard("a")')).problems[0].kind).toBe('bad-seed');
  });
});

describe('the diagram', () => {
  it('shows a card moving from one heap to another, and marks what the last step changed', async () => {
    expect(drawn(await replay(CARDS, ['t = Tas(2)', 'm = Tas(0)', 'c = t.tire()', 'm.pose(c)']))).toEqual([
      't:Tas | cartes […] × 1 | 1 Carte "c2"',
      'm:Tas | cartes […] × 1* | 1 > c:Carte*',
      'c:Carte | nom "c1"',
    ]);
  });

  it('folds a long sequence, but for its named and picked elements', async () => {
    const view = await replay(CARDS, ['t = Tas(57)', 'c = t.cartes[30]']);
    const [heap, ...cards] = drawn(view, 't.cartes[2]');
    expect(heap).toContain('2 > :Carte | 3 Carte "c3" | ⋮ | 30 > c:Carte | ⋮');
    expect(cards).toEqual(['c:Carte | nom "c30"', ':Carte | nom "c2"']);
  });

  it('draws a sequence that two objects share once', async () => {
    const view = await replay(CARDS, ['t = Tas(1)', 'm = Tas(0)', 'm.cartes = t.cartes']);
    expect(drawn(view)).toEqual([
      't:Tas | cartes > :[…] × 1',
      'm:Tas | cartes > :[…] × 1*',
      ':[…] × 1 | 1 Carte "c1"',
    ]);
  });

  it('lays out a large web with circles in it, with no box on another', async () => {
    const text = `CLASS N:\n  CONSTRUCTOR N(n, père):\n    self.père = père; self.moi = self; self.fils = []\n    for i in 1 à n: self.fils.ajoute(N(n - 1, self))\n`;
    const { heap, before } = await replay(text, ['n = N(6, Aucun)']);
    const diagram = objectDiagram(heap, before);
    const [{ boxes, arrows }] = layOutObjects(diagram.boxes);
    expect([diagram.isCut, boxes.length]).toEqual([true, 40]);
    expect(arrows.filter(({ path }) => /NaN|undefined/.test(path))).toEqual([]);
    const overlap = (a, b) =>
      a !== b && a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
  });
});

describe('what is typed', () => {
  it.each([
    ['Temple', 'Texte', '"Temple"'],
    ['Hôtel de ville', undefined, '"Hôtel de ville"'],
    ['« Port »', 'Texte', '"Port"'],
    ['t', undefined, 't'],
    ['t.cartes[1]', undefined, 't.cartes[1]'],
    ['True', undefined, 'True'],
    ['ROSU', undefined, 'ROSU'],
    ['tt', 'Tas', 'tt'],
  ])('reads %s for a %s as %s', (typed, type, code) => {
    expect(argumentCode(typed, type, ['t'])).toBe(code);
  });

  it('takes one statement, without its comment', () => {
    expect(stepOf('a = B() # x')).toMatchObject({ code: 'a = B()', name: 'a' });
    for (const line of ['a = 1; b = 2', 'while True: pass', 'CLASS A', '# x', 'a, b = 1, 2'])
      expect(readStep(line)).toBeUndefined();
    expect(readStep('f(').severity).toBe('error');
  });

  it('offers a name that is free', () => {
    expect(freshName('Cité', ['cité1'])).toBe('cité2');
  });
});
