import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fitDiagram } from '../../../src/steps/class-table/model/diagram-fit.ts';
import { layOut, scaleToFit } from '../../../src/steps/class-table/model/diagram-layout.ts';
import { diagramOf } from '../../../src/steps/class-table/model/diagram-model.ts';
import { toSvg } from '../../../src/steps/class-table/model/diagram-svg.ts';
import { EMPTY_CLASS, EMPTY_TABLE } from '../../../src/steps/class-table/model/table.ts';

const diagram = (...rows) =>
  diagramOf({ ...EMPTY_TABLE, classes: rows.map((row) => ({ ...EMPTY_CLASS, ...row })) });
const holding = (target) => ({ name: 'link', target, multiplicity: '1' });

function expectSound(drawn, arrangement = {}) {
  const { boxes, links, width, height } = layOut(drawn, arrangement);
  expect([boxes.length, links.length]).toEqual([drawn.boxes.length, drawn.links.length]);
  const overlap = (a, b) =>
    a !== b && a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
  const isInside = (box) =>
    box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
  expect(boxes.filter((box) => !isInside(box))).toEqual([]);
  expect(links.flatMap(({ points }) => points).filter(({ x, y }) => !Number.isFinite(x + y))).toEqual([]);
}

describe('the class diagram', () => {
  it('links parents, associations and attributes whose types are classes', () => {
    const attributes = [
      { name: 'hand', type: '[Card]' },
      { name: 'city', type: '{Card}' },
      { name: 'gold', type: 'Integer' },
    ];
    const associations = [{ name: 'city', target: 'Card', multiplicity: '0..8' }];
    const rows = [{ name: 'Card' }, {}, { name: 'Wonder', parent: 'Card' }];
    expect(diagram(...rows, { name: 'Player', parent: 'Nobody', attributes, associations }).links).toEqual([
      { kind: 'inherits', from: 1, to: 0, labels: [] },
      { kind: 'holds', from: 2, to: 0, labels: ['city 0..8', 'hand *'] },
    ]);
  });

  it('puts a parent above its child, and points at the parent', () => {
    const { boxes, links } = layOut(diagram({ name: 'Wonder', parent: 'Card' }, { name: 'Card' }));
    const [child, parent] = boxes;
    expect(parent.y + parent.height).toBeLessThan(child.y);
    expect(links[0].points.at(-1).y).toBe(parent.y + parent.height);
  });

  it('brings a link to the same class back to its box', () => {
    const { boxes, links } = layOut(diagram({ name: 'Node', associations: [holding('Node')] }));
    const [{ points }] = links;
    const right = boxes[0].x + boxes[0].width;
    expect([points[0].x, points.at(-1).x]).toEqual([right, right]);
  });

  it('tells abstract and maybe classes from others', () => {
    const marks = (row) => toSvg(diagram({ name: 'A', ...row })).match(/italic|dasharray/g);
    expect([{}, { abstract: true }, { sure: false }].map(marks)).toEqual([null, ['italic'], ['dasharray']]);
  });

  it('keeps what users wrote as text', () => {
    const name = '<b a="1">&\u0001\ud800';
    const svg = toSvg(diagram({ name, attributes: [{ name, type: name }] }));
    expect(svg).toContain('>&#60;b a=&#34;1&#34;&#62;&#38;  </text>');
    expect(svg).not.toContain('<b');
  });

  it('places any small design, with its cycles and links to itself', () => {
    const name = fc.constantFrom(...'ABCDE', '');
    const row = fc.record({
      name,
      parent: name,
      associations: fc.array(name.map(holding), { maxLength: 4 }),
    });
    const room = fc.constantFrom(undefined, { width: 900, height: 160 }, { width: 260, height: 540 });
    const arrangement = fc.record({ sideways: fc.boolean(), room });
    const isPlaced = fc.property(fc.array(row, { maxLength: 6 }), arrangement, (rows, how) =>
      expectSound(diagram(...rows), how),
    );
    fc.assert(isPlaced, { seed: 1, numRuns: 100 });
  });

  it.each([0, 1, 6])('places 100 classes with %i associations each', (count) => {
    const rows = Array.from({ length: 100 }, (_, index) => ({
      name: `C${index}`,
      parent: `C${Math.floor(index / 4)}`,
      associations: Array.from({ length: count }, (_, step) => holding(`C${(index + step + 1) % 10}`)),
    }));
    expectSound(diagram(...rows));
  });
});

describe('a diagram in its room', () => {
  const low = { width: 920, height: 170 };
  const attributes = ['name', 'cost', 'colour'].map((name) => ({ name, type: 'Text' }));
  const classes = (count, more = () => ({})) =>
    diagram(...Array.from({ length: count }, (_, at) => ({ name: `Class${at}`, attributes, ...more(at) })));

  it('shows members where they can be read, and names alone where they cannot', () => {
    expect(fitDiagram({ diagram: classes(2), room: low }).hasMembers).toBe(true);
    const { layout, hasMembers } = fitDiagram({ diagram: classes(25), room: low });
    expect(hasMembers).toBe(false);
    expect(scaleToFit(layout, low)).toBeGreaterThan(0.9);
  });

  it('shows or hides them when asked', () => {
    const members = (count, withMembers) =>
      fitDiagram({ diagram: classes(count), room: low, withMembers }).layout.boxes[0].attributes.length;
    expect([members(25, true), members(2, false)]).toEqual([3, 0]);
  });

  it('lays a long line of descent on its side only in a low room', () => {
    const line = classes(4, (at) => ({ parent: `Class${at - 1}` }));
    const isUpright = (room) => {
      const [parent, child] = fitDiagram({ diagram: line, room }).layout.boxes;
      return parent.y < child.y;
    };
    expect([isUpright(low), isUpright({ width: 300, height: 540 })]).toEqual([false, true]);
  });
});
