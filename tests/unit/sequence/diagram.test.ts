import { expect, test } from 'vitest';
import { Drawing } from '../../../src/workbench/sequence/drawing.ts';
import { toMermaid } from '../../../src/workbench/sequence/mermaid.ts';
import { PAGE_ROWS } from '../../../src/workbench/sequence/page.ts';
import { SequenceView } from '../../../src/workbench/sequence/view.ts';
import { SHOP, traced, written } from './traced.ts';

const shop = await traced(SHOP);
const long = await traced(
  'CLASS A:\n  METHOD tout():\n    for i in 1 à 300: self.un(i)\n  METHOD un(i): pass\nA().tout()',
);
const labels = (view) => written(view.outline.trace, view.page.messages).map((line) => line.split(': ')[1]);

test('a small run is shown whole, and folds by depth or call by call', () => {
  const view = new SequenceView(shop);
  expect([view.depth, view.levels, view.messages.length]).toEqual([2, 2, 9]);
  view.setDepth(1);
  expect(labels(view)).toEqual(['«create» Marchand("Ana")', '«create» Personne("Bob")', 'vend(Bob)', '6']);
  expect(view.messages.map(({ isFolded, inner }) => isFolded && inner)).toEqual([2, false, 2, 2]);
  view.setUnfolded(view.messages[2], true);
  expect(labels(view).slice(2)).toEqual(['vend(Bob)', 'prix() → 3', 'encaisse(3)', '6', '6']);
});

test('a moment inside a folded call marks that call, and one outside the call on show marks nothing', () => {
  const view = new SequenceView(shop, 1);
  const inside = { step: shop.calls.at(-1).start.steps };
  expect(labels(view)[view.rowAt(inside)]).toBe('vend(Bob)');
  view.showOnly(0);
  expect(labels(view)).toEqual(['«create» Marchand("Ana")', 'super("Ana")', '«create» Caisse()']);
  expect(view.rowAt(inside)).toBe(-1);
});

test('a long run starts folded, and unfolds onto pages that follow the moment', () => {
  const view = new SequenceView(long);
  expect(labels(view)).toEqual(['«create» A()', 'tout()']);
  view.setDepth(2);
  expect([view.pageCount, view.page.messages.length]).toEqual([2, PAGE_ROWS]);
  const moment = { step: long.calls.at(-1).start.steps };
  view.follow(moment);
  expect([view.pageNumber, labels(view)[view.rowAt(moment)]]).toEqual([1, 'un(300)']);
  expect(view.page.activations.get(1)).toMatchObject({ first: -1, last: 101, level: 0 });
});

test('Mermaid has the same messages, and each page ends the activations that it begins', () => {
  const view = new SequenceView(shop);
  view.showOnly(4);
  expect(toMermaid(view.page, 'en').split(/\n */)).toEqual([
    'sequenceDiagram',
    ...[
      'participant P0 as program',
      'participant P1 as marchand #58;Marchand',
      'participant P2 as #58;Caisse',
    ],
    ...['P0->>P1: vend(Bob)', 'activate P1'],
    ...['P1->>P1: prix() → 3', 'activate P1', 'deactivate P1'],
    ...['P1->>P2: encaisse(3)', 'activate P2', 'P2-->>P1: 6', 'deactivate P2'],
    ...['P1-->>P0: 6', 'deactivate P1', ''],
  ]);
  const paged = new SequenceView(long, 2);
  for (const page of [0, 1]) {
    paged.turnTo(page);
    const text = toMermaid(paged.page, 'en');
    expect(text.match(/ activate/g)).toHaveLength(text.match(/deactivate/g).length);
  }
});

test('only a long arrow names the object that is asked', async () => {
  const text = 'CLASS A:\n  METHOD f(): pass\na = A(); b = A(); c = A(); d = A()\na.f(); d.f()';
  const svg = new Drawing(new SequenceView(await traced(text)).page, 'en').file();
  expect(svg.match(/(?<=>)[\w.]*f\(\)/g)).toEqual(['f()', 'd.f()']);
});

test('what a user wrote stays text in both exports', async () => {
  const text = String.raw`CLASS A:
  CONSTRUCTOR A(nom): self.nom = nom
A("<script>&\"\nend; %% #1;"); A("${'\u0001'}1${'\u0001'}")`;
  const { page } = new SequenceView(await traced(text));
  const svg = new Drawing(page, 'en').file();
  expect(new Set(svg.match(/(?<=<)\w+/g))).toEqual(new Set(['svg', 'rect', 'g', 'path', 'text']));
  expect(svg).toContain('>&#60;script&#62;&#38;&#34; end; %% #1;<');
  expect(svg).not.toMatch(/&(?!#)|[^\n\P{Cc}]/u);
  const mermaid = toMermaid(page, 'en').trim().split('\n');
  expect(mermaid).toHaveLength(10);
  expect(mermaid.join().replace(/#\d+;|-->>/g, '')).not.toMatch(/[<>&"%#;]/);
});
