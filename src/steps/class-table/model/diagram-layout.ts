import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel, type Point } from '@dagrejs/dagre';
import type { Box, Diagram, Link } from './diagram-model.ts';

export type { Point };

interface Size {
  readonly width: number;
  readonly height: number;
}

/** `x` and `y` are the top left corner. */
export type PlacedBox = Box & Size & Point;

export interface PlacedLink extends Link {
  /** Ends at the arrow's tip. */
  readonly points: readonly Point[];
  readonly labelCentre: Point;
}

export interface DiagramLayout extends Size {
  readonly boxes: readonly PlacedBox[];
  readonly links: readonly PlacedLink[];
}

/** The font is monospaced, so text can be measured without a page. */
export const METRICS = { font: 12, nameFont: 14, letter: 0.61, line: 17, head: 30, padding: 8 };
const GAP = 22;
const LOOP = { reach: 17, half: 9 };
const MARGIN = 8;
/** Dagre's time grows steeply with the links: past this many, the boxes go in rows. */
const MOST_ROUTED_LINKS = 250;
const LEAST_ROW_WIDTH = 380;

export function textWidth(lines: readonly string[], font = METRICS.font): number {
  return Math.ceil(Math.max(0, ...lines.map((line) => line.length)) * font * METRICS.letter);
}

export function partHeight(lines: readonly string[]): number {
  return lines.length && lines.length * METRICS.line + METRICS.padding;
}

export function headingOf({ name, sure }: Box): string {
  return sure ? name : `${name}?`;
}

function sizeOf(box: Box): Size {
  const members = textWidth([...box.attributes, ...box.methods]);
  return {
    width: Math.max(56, members, textWidth([headingOf(box)], METRICS.nameFont)) + 2 * METRICS.padding,
    height: METRICS.head + partHeight(box.attributes) + partHeight(box.methods),
  };
}

/** Lays out the linked boxes, with parents above their children. */
function routed({ boxes, links }: Diagram): { places: Map<number, Point>; links: PlacedLink[] } & Size {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ nodesep: GAP, edgesep: 14, ranksep: 44, marginx: MARGIN, marginy: MARGIN });
  const linked = new Set(links.flatMap(({ from, to }) => [from, to]));
  boxes.forEach((box, place) => linked.has(place) && graph.setNode(String(place), { ...sizeOf(box) }));
  const edges = links.map((link) => {
    const { kind, from, to, labels } = link;
    const [upper, lower] = kind === 'inherits' ? [to, from] : [from, to];
    const room = { width: textWidth(labels), height: labels.length * METRICS.line };
    const edge: EdgeLabel = { ...room, labelpos: 'c', weight: kind === 'inherits' ? 3 : 1 };
    graph.setEdge(String(upper), String(lower), edge, kind);
    return { link, edge };
  });
  layout(graph);
  const corners = [...linked].map((place) => {
    const { x = 0, y = 0, width, height } = graph.node(String(place));
    return [place, { x: x - width / 2, y: y - height / 2 }] as const;
  });
  const { width = 0, height = 0 } = graph.graph();
  const placed = edges.map(({ link, edge: { points = [], x = 0, y = 0 } }) => ({
    ...link,
    points: link.kind === 'inherits' ? points.toReversed() : points,
    labelCentre: { x, y },
  }));
  return { places: new Map(corners), links: placed, width, height };
}

function straight(link: Link, boxes: readonly PlacedBox[]): PlacedLink[] {
  const [from, to] = [boxes[link.from], boxes[link.to]];
  if (!from || !to) return [];
  const start = { x: from.x + from.width / 2, y: from.y + (from.y < to.y ? from.height : 0) };
  const end = { x: to.x + to.width / 2, y: to.y + (from.y > to.y ? to.height : 0) };
  const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 - (from.y === to.y ? MARGIN : 0) };
  return [{ ...link, points: [start, middle, end], labelCentre: middle }];
}

/** Dagre leaves room to the right of a box that is linked to itself, but its line there makes no loop. */
function looped(link: PlacedLink, boxes: readonly PlacedBox[]): PlacedLink {
  const box = boxes[link.from];
  if (!box || link.from !== link.to) return link;
  const [x, y] = [box.x + box.width, box.y + box.height / 2];
  const points = [
    { x, y: y - LOOP.half },
    { x: x + LOOP.reach, y: y - LOOP.half },
    { x: x + LOOP.reach, y: y + LOOP.half },
    { x, y: y + LOOP.half },
  ];
  return { ...link, points, labelCentre: { x: x + LOOP.reach + 2 + textWidth(link.labels) / 2, y } };
}

function tryRouting(diagram: Diagram): ReturnType<typeof routed> | undefined {
  if (diagram.links.length === 0 || diagram.links.length > MOST_ROUTED_LINKS) return undefined;
  try {
    const result = routed(diagram);
    const points = result.links.flatMap((link) => link.points);
    return points.every(({ x, y }) => Number.isFinite(x + y)) ? result : undefined;
  } catch {
    // Dagre gives up on some graphs with several links between the same two boxes.
    return undefined;
  }
}

/** Boxes without links go in rows underneath: dagre would put them all in one very long row. */
export function layOut(diagram: Diagram): DiagramLayout {
  const top = tryRouting(diagram);
  const sized = diagram.boxes.map((box) => ({ ...box, ...sizeOf(box) }));
  const area = sized.reduce((sum, { width, height }) => sum + (width + GAP) * (height + GAP), 0);
  const rowWidth = Math.max(top?.width ?? 0, LEAST_ROW_WIDTH, Math.sqrt(area));
  let next = { x: MARGIN, y: (top?.height ?? 0) + MARGIN };
  let bottom = next.y;
  const boxes = sized.map((box, place): PlacedBox => {
    const corner = top?.places.get(place);
    if (corner) return { ...box, ...corner };
    if (next.x > MARGIN && next.x + box.width > rowWidth) next = { x: MARGIN, y: bottom + GAP };
    const placed = { ...box, ...next };
    next = { ...next, x: next.x + box.width + GAP };
    bottom = Math.max(bottom, next.y + box.height);
    return placed;
  });
  return {
    boxes,
    links: (top?.links ?? diagram.links.flatMap((link) => straight(link, boxes))).map((link) =>
      looped(link, boxes),
    ),
    width: Math.ceil(Math.max(top?.width ?? 0, ...boxes.map(({ x, width }) => x + width + MARGIN))),
    height: Math.ceil(bottom + MARGIN),
  };
}
