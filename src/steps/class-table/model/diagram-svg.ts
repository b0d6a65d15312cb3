import { escaped, rounded, tag, type Attributes } from '../../../platform/files/svg.ts';
import {
  headHeight,
  headingOf,
  layOut,
  METRICS,
  partHeight,
  textWidth,
  type DiagramLayout,
  type PlacedBox,
  type PlacedLink,
  type Point,
} from './diagram-layout.ts';
import type { Diagram } from './diagram-model.ts';

/** The colours of a file that stands alone. In the page, the theme overrides them by class. */
const PAINT = {
  paper: { fill: '#ffffff' },
  head: { fill: '#eceafd' },
  ink: { fill: '#1e2033' },
  label: { fill: '#5b4bdb' },
  line: { fill: 'none', stroke: '#585c76' },
  hollow: { fill: '#ffffff', stroke: '#585c76' },
};
const FONT = "'JetBrains Mono Variable', 'JetBrains Mono', Menlo, Consolas, monospace";
const ARROW = { length: 11, spread: 0.5 };
const CORNER = 6;

function paint(kind: keyof typeof PAINT): Attributes {
  return { class: `uml-${kind}`, ...PAINT[kind] };
}

function lines(texts: readonly string[], x: number, top: number, look: Attributes): string {
  const baseline = (index: number): number => top + index * METRICS.line + METRICS.font;
  return texts.map((text, index) => tag('text', { ...look, x, y: baseline(index) }, escaped(text))).join('');
}

function drawBox(box: PlacedBox): string {
  const { x, y, width, height, abstract, sure, attributes, methods } = box;
  const { padding, nameFont } = METRICS;
  const head = headHeight(box);
  const frame = { x, y, width, height, rx: CORNER };
  const part = (texts: readonly string[], top: number): string =>
    texts.length === 0
      ? ''
      : tag('path', { ...paint('line'), d: `M${rounded(x)} ${rounded(top)}h${width}` }) +
        lines(texts, x + padding, top + padding / 2, paint('ink'));
  const heading = {
    ...paint('ink'),
    x: x + width / 2,
    y: y + head / 2 + 5,
    'text-anchor': 'middle',
    'font-size': nameFont,
    'font-weight': 700,
    ...(abstract && { 'font-style': 'italic' }),
  };
  return [
    tag('rect', { ...paint('paper'), ...frame }),
    abstract ? '' : tag('rect', { ...paint('head'), ...frame, height: head }),
    tag('rect', { ...paint('line'), ...frame, ...(!sure && { 'stroke-dasharray': '5 4' }) }),
    tag('text', heading, escaped(headingOf(box))),
    part(attributes, y + head),
    part(methods, y + head + partHeight(attributes)),
  ].join('');
}

function at({ x, y }: Point): string {
  return `${rounded(x)} ${rounded(y)}`;
}

function drawLink({ kind, points }: PlacedLink): string {
  const [start, before, tip] = [points[0], points.at(-2), points.at(-1)];
  if (!start || !before || !tip) return '';
  const bends = points.slice(1, -1).map((point, index) => {
    const next = points[index + 2] ?? tip;
    return `Q${at(point)} ${at({ x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 })}`;
  });
  const back = Math.atan2(before.y - tip.y, before.x - tip.x);
  const wing = (turn: number): string =>
    at({ x: tip.x + ARROW.length * Math.cos(back + turn), y: tip.y + ARROW.length * Math.sin(back + turn) });
  const arrow = `M${wing(ARROW.spread)}L${at(tip)}L${wing(-ARROW.spread)}`;
  return (
    tag('path', { ...paint('line'), d: `M${at(start)}${bends.join('')}L${at(tip)}` }) +
    tag('path', kind === 'inherits' ? { ...paint('hollow'), d: `${arrow}Z` } : { ...paint('line'), d: arrow })
  );
}

function drawLabels({ labels, labelCentre: { x, y } }: PlacedLink): string {
  if (labels.length === 0) return '';
  const [width, height] = [textWidth(labels), labels.length * METRICS.line];
  return (
    tag('rect', { ...paint('paper'), x: x - width / 2, y: y - height / 2, width, height }) +
    lines(labels, x, y - height / 2, { ...paint('label'), 'text-anchor': 'middle' })
  );
}

/** A whole SVG document. An abstract class has its name in italics, and a class that is not sure a dashed frame. */
export function svgOf({ width, height, boxes, links }: DiagramLayout): string {
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    'font-family': FONT,
    'font-size': METRICS.font,
  };
  const paper = tag('rect', { ...paint('paper'), width, height });
  const ofLinks = (draw: (link: PlacedLink) => string): string[] =>
    links.map((link) => tag('g', { 'data-ends': `${link.from} ${link.to}` }, draw(link)));
  const classes = boxes.map((box, place) => tag('g', { 'data-box': place }, drawBox(box)));
  return tag('svg', root, [paper, ...ofLinks(drawLink), ...ofLinks(drawLabels), ...classes].join('\n'));
}

export function toSvg(diagram: Diagram): string {
  return svgOf(layOut(diagram));
}
