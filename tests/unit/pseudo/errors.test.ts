import { expect, test } from 'vitest';
import { LOCALES } from '../../../src/platform/i18n/locale.ts';
import { pseudoFaultText } from '../../../src/language/words/pseudo-faults.ts';
import { pseudoSyntaxText } from '../../../src/language/words/pseudo-syntax.ts';
import { runScript } from '../../../src/runs/run-script.ts';
import { problemMessage } from '../../../src/language/problem.ts';
import { sandbox } from '../support/run.ts';
import { runPseudo } from './run-pseudo.ts';

const A = 'CLASS A:\n  CONSTRUCTOR A(): self.trésor = 1\n  METHOD joue(n): return n\na = A()\n';

/** The kind, a text with `§` where the error belongs, and a part of the message. */
const MISTAKES = [
  ['indentation', 'x = 1\n  §y = 2'],
  ['indentation', 'if True:\n    x = 1\n  §y = 2'],
  ['indentation', '  x = 1\n§y = 2'],
  ['tabs', 'if True:\n    x = 1\n§\ty = 2'],
  ['missing-body', '§if True:\nx = 1'],
  ['stray-else', 'if True:\n  x = 1\n  §else: x = 2'],
  ['stray-case', '§case 1: pass'],
  ['missing-case', '1 match\n  §x = 1'],
  ['case-after-last', '1 match\n  case _: pass\n  §case 1: pass'],
  ['misplaced-definition', 'CLASS A:\n  METHOD f():\n    pass\n    §METHOD g(): pass'],
  ['not-a-member', 'CLASS A:\n  §x = 1'],
  ['not-a-member', 'CLASS A:\n  METHOD f(): pass\n  §a = A()', 'starts at the margin'],
  ['outside-loop', 'if True: §break'],
  ['nesting', `x = ${'('.repeat(50)}§${'('.repeat(50)}`],
  ['unexpected', 'x = 1 §)', '`)`'],
  ['unfinished', 'x = 1 §+\n2'],
  ['missing-sign', 'x = [1 §2]', '`,`'],
  ['missing-sign', 'if True §x = 1', '`:`'],
  ['missing-name', 'x = a§.'],
  ['reserved-word', '§in = 1'],
  ['unclosed-bracket', 'x = f§(1, 2\ny = 2', '`)`'],
  ['unclosed-bracket', 'x = §<une idée\ny = 2 > 1', '`>`'],
  ['unclosed-text', 'x = §"abc\n'],
  ['unclosed-text', 'x = §“abc”'],
  ['foreign-word', 'if x §= 1: pass', '`==`'],
  ['foreign-word', 'if x §&& y: pass', '`and`'],
  ['needless-new', 'x = §new A()'],
  ['needless-end', 'if True:\n  pass\n§finsi'],
  ['prose', 'x = 1 ; §mélange le paquet # vite', '`<mélange le paquet>`'],
  ['prose', "§+2 points d'honneur"],
  ['no-effect', '§s.mélange'],
  ['not-assignable', '§f() = 1'],
  ['uneven-assignment', '§x = 2,5'],
  ['chained-comparison', 'x = 1 < 2 §< 3'],
  ['long-number', 'x = §1234567890123456'],
  ['constructor-name', 'CLASS A:\n  CONSTRUCTOR §B(): pass'],
  ['self-parameter', 'CLASS A:\n  METHOD f(§self): pass'],
  ['repeated-parameter', 'FUNCTION f(a, §a): pass'],

  ['rank-zero', 'x = [5, 6][§0]', 'start at 1'],
  ['rank-out-of-range', 's = [5, 6]\ns[§3] = 1', 'no rank 3: the sequence has 2 elements'],
  ['rank-out-of-range', 'x = "😀" + [5].§retire(-1)'],
  ['empty-sequence', 'x = [].§dernier()'],
  ['rank-not-whole', 'x = [5][§"1"]'],
  ['no-ranks', 'x = {1}[§1]'],
  ['no-elements', 'for x in §3: pass'],
  ['bound-not-whole', 'for i in 1 à §[1]: pass'],
  ['cannot-unpack', 'a, b = §[1]'],
  ['condition', 'if False: pass\nelse if True and §0: pass', '`0`'],
  ['condition', 'while §Aucun: pass', '`Aucun`'],
  ['arithmetic', 'x = 1 + 2 §* "3"', '`"3"`'],
  ['addition', 'x = [1] §+ 2'],
  ['comparison', 'x = 1 §< "2"'],
  ['division-by-zero', 'x = 1 §mod 0'],
  ['bad-range', 'x = §hasard(2, 1)'],
  ['bad-seed', '§fixe_hasard(1.5)'],
  ['not-a-sequence', 'IHM.§choisit("?", 3)'],
  ['nothing-to-choose', 'IHM.§choisit("?", [])'],
  ['too-many-elements', 's = Vector(201)\nIHM.§choisit("?", s)'],
  ['not-a-player', 'IHM.§choisit("?", [1], "A")'],
  ['not-a-colour', 'IHM.§carte("a", "rouge")'],
  ['undesigned', 'FUNCTION f():\n  §...\nf()', 'not designed yet'],
  ['undesigned', '2 match\n  case 1: pass\n  case §...'],
  ['undesigned-prose', 'Scrie(1, §<le meilleur coup>)', '`<le meilleur coup>`'],
  ['unknown-name', 'total = 1\nx = 2 + §totl', '`total`'],
  ['unknown-name', 'x = §None', '`Aucun`'],
  ['unknown-name', 'x = §Math.floor(1)', '`Math`'],
  ['unknown-name', 'x = §Dé()', '`CLASS Dé:`'],
  ['unknown-name', 'x = §B()\nCLASS B', 'has not run yet'],
  ['unknown-name', `${A}CLASS A:\n  METHOD f(): return §trésor\na.f()`, '`self.trésor`'],
  ['unknown-class', 'CLASS Carte\nCLASS B INHERITS §Cart\nB()', '`Carte`'],
  ['unset-variable', 'n = 0\nFUNCTION f(): §n += 1\nf()'],
  ['unset-attribute', `${A}x = a.§tresor`, '`trésor`'],
  ['unset-attribute', `${A}CLASS A:\n  METHOD f(): self.§vol += 1\na.f()`, '`self.vol = …`'],
  ['unknown-method', `${A}a.§jour(1)`, '`joue`'],
  ['unknown-method', `${A}a.§toString()`],
  ['unknown-built-in-method', '[].§push(1)', 'ajoute, contient'],
  ['member-of-nothing', 'FUNCTION f(): pass\nf().§x = 1'],
  ['no-attributes', 'x = [1].§length'],
  ['method-not-called', 'x = [1].§taille'],
  ['method-not-called', `${A}x = a.§joue`],
  ['attribute-called', `${A}a.§trésor()`],
  ['class-not-object', `${A}A.§joue(1)`],
  ['not-callable', 's = [1]; §s(1)'],
  ['argument-count', `${A}a.§joue()`, '`joue(n)` expects 1 argument, but it was given 0'],
  ['argument-count', `${A}CLASS B INHERITS A\nb = §B(1)`],
  ['argument-count', '[].§ajoute(1, 2)'],
  ['not-a-class', `${A}a.§est_un("A")`],
  ['outside-method', 'x = §self'],
  ['bare-super', `${A}CLASS B INHERITS A:\n  METHOD f(): §super()\nB().f()`],
  ['no-parent', `${A}CLASS A:\n  METHOD f(): super.§f()\na.f()`],
  ['second-parent', 'CLASS B INHERITS A\nCLASS B INHERITS §C'],
  ['inheritance-cycle', 'CLASS B INHERITS A\nCLASS A INHERITS §B'],
  ['argument', 'x = 1\n§Aprinde("a", 1)'],
];

test.each(MISTAKES)('%s: %j', async (kind, marked, words = '') => {
  const before = marked.split('§')[0].split('\n');
  const { problems } = await runPseudo(marked.replace('§', ''));
  expect(problems).toMatchObject([{ kind, line: before.length, column: before.at(-1).length + 1 }]);
  expect(problems[0].message).toContain(words);
  for (const locale of LOCALES)
    expect(problemMessage(locale, problems[0])).not.toMatch(/\{[a-z]|undefined|\$/);
});

test('the table has every kind of mistake', () => {
  const kinds = Object.keys({ ...pseudoSyntaxText, ...pseudoFaultText });
  expect(kinds.filter((kind) => !MISTAKES.some(([tested]) => tested === kind))).toEqual([]);
});

test('a mistake in a supporting file names that file', async () => {
  const { problems } = await runPseudo('pass', { support: [{ name: 'a.pseudo', text: '\nx = (' }] });
  expect(problems).toMatchObject([{ file: 'a.pseudo', line: 2, column: 5 }]);
});

test('an endless loop is named by its own line', async () => {
  const source = { text: 'for i in 1 à 3:\n  while True: pass', language: 'pseudo' };
  const request = { source, recording: { seed: 1, inputs: [] }, until: 0 };
  const { problems } = await runScript(sandbox.allowing(1_000_000), request);
  expect(problems).toMatchObject([{ kind: 'endless', line: 2, column: 3 }]);
});
