import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel, type Point } from '@dagrejs/dagre';
import type { Box, Diagram, Link } from './diagram-model.ts';

export type { Point };

export interface Size {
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

export interface Arrangement {
  /** Parents stand to the left of their children, which suits a low, wide room. */
  readonly sideways?: boolean;
  /** The shape to come close to. Without it, the drawing is about square. */
  readonly room?: Size;
}

/** The font is monospaced, so text can be measured without a page. */
export const METRICS = {
  font: 12,
  nameFont: 14,
  letter: 0.61,
  line: 17,
  head: 30,
  compactHead: 24,
  padding: 8,
};
const GAP = 22;
const LOOP = { reach: 17, half: 9 };
const MARGIN = 8;
/** Dagre's time grows steeply with the links: past this many, the boxes go in rows. */
const MOST_ROUTED_LINKS = 250;
const LEAST_ROW_WIDTH = 380;
/** The widths of row that are tried, as multiples of the one that would fill a room with no gaps. */
const ROW_WIDTHS = [1, 1.15, 1.3, 1.5, 1.8, 2.2, 0.85];

export function textWidth(lines: readonly string[], font = METRICS.font): number {
  return Math.ceil(Math.max(0, ...lines.map((line) => line.length)) * font * METRICS.letter);
}

export function partHeight(lines: readonly string[]): number {
  return lines.length && lines.length * METRICS.line + METRICS.padding;
}

export function headingOf({ name, sure }: Box): string {
  return sure ? name : `${name}?`;
}

export function headHeight({ isCompact }: Box): number {
  return isCompact ? METRICS.compactHead : METRICS.head;
}

export function sizeOf(box: Box): Size {
  const members = textWidth([...box.attributes, ...box.methods]);
  return {
    width: Math.max(56, members, textWidth([headingOf(box)], METRICS.nameFont)) + 2 * METRICS.padding,
    height: headHeight(box) + partHeight(box.attributes) + partHeight(box.methods),
  };
}

interface Routed extends Size {
  readonly places: ReadonlyMap<number, Point>;
  readonly links: readonly PlacedLink[];
}

/** Lays out the linked boxes, with parents above their children. */
function routed({ boxes, links }: Diagram, sideways: boolean): Routed {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  const hasLabels = links.some(({ labels }) => labels.length > 0);
  graph.setGraph({
    rankdir: sideways ? 'LR' : 'TB',
    nodesep: sideways || !hasLabels ? 12 : GAP,
    edgesep: hasLabels ? 14 : 6,
    ranksep: sideways || hasLabels ? 44 : 36,
    marginx: MARGIN,
    marginy: MARGIN,
  });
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

/** The links to one parent meet under it, and share one arrowhead. Dagre spreads them all round the box. */
function joined(link: PlacedLink, boxes: readonly PlacedBox[], sideways: boolean): PlacedLink {
  const [child, parent] = [boxes[link.from], boxes[link.to]];
  if (link.kind !== 'inherits' || !child || !parent) return link;
  const edge = ({ x, y, width, height }: PlacedBox, share: 0 | 1): Point =>
    sideways ? { x: x + share * width, y: y + height / 2 } : { x: x + width / 2, y: y + share * height };
  const [start, tip] = [edge(child, 0), edge(parent, 1)];
  const between = link.points.slice(1, -1);
  const [first, last] = [between[0], between.at(-1)];
  if (!first || !last || (sideways ? tip.x > start.x : tip.y > start.y)) return link;
  const corner = (end: Point, gap: Point): Point =>
    sideways ? { x: gap.x, y: end.y } : { x: end.x, y: gap.y };
  const detour = between.length > 1 ? between : [];
  return { ...link, points: [start, corner(start, first), ...detour, corner(tip, last), tip] };
}

function tryRouting(diagram: Diagram, sideways: boolean): Routed | undefined {
  if (diagram.links.length === 0 || diagram.links.length > MOST_ROUTED_LINKS) return undefined;
  try {
    const result = routed(diagram, sideways);
    const points = result.links.flatMap((link) => link.points);
    return points.every(({ x, y }) => Number.isFinite(x + y)) ? result : undefined;
  } catch {
    // Dagre gives up on some graphs with several links between the same two boxes.
    return undefined;
  }
}

/** Boxes without links go in rows, beside the others and then under them: dagre would put them all in one row. */
function inRows(
  diagram: Diagram,
  linked: Routed | undefined,
  rowWidth: number,
): { boxes: PlacedBox[] } & Size {
  const taken = linked ?? { width: 0, height: 0 };
  const rowAt = (y: number, width: number): Point =>
    y < taken.height && taken.width + MARGIN + width <= rowWidth
      ? { x: taken.width + MARGIN, y }
      : { x: MARGIN, y: Math.max(y, taken.height + MARGIN) };
  let next: Point | undefined;
  let bottom = 0;
  const boxes = diagram.boxes.map((bare, place): PlacedBox => {
    const box = { ...bare, ...sizeOf(bare) };
    const corner = linked?.places.get(place);
    if (corner) return { ...box, ...corner };
    const at = next && next.x + box.width <= rowWidth ? next : rowAt(next ? bottom + GAP : MARGIN, box.width);
    next = { x: at.x + box.width + GAP, y: at.y };
    bottom = Math.max(bottom, at.y + box.height);
    return { ...box, ...at };
  });
  return {
    boxes,
    width: Math.ceil(Math.max(taken.width, ...boxes.map(({ x, width }) => x + width + MARGIN))),
    height: Math.ceil(Math.max(taken.height, bottom + MARGIN)),
  };
}

/** The scale at which a drawing just fits a room. */
export function scaleToFit(drawing: Size, room: Size): number {
  return Math.min(room.width / drawing.width, room.height / drawing.height);
}

export function layOut(diagram: Diagram, { sideways = false, room }: Arrangement = {}): DiagramLayout {
  const linked = tryRouting(diagram, sideways);
  const area = diagram.boxes
    .map(sizeOf)
    .reduce((sum, { width, height }) => sum + (width + GAP) * (height + GAP), 0);
  const rows = (width: number): ReturnType<typeof inRows> =>
    inRows(diagram, linked, Math.max(linked?.width ?? 0, width));
  const placed = room
    ? [...ROW_WIDTHS.map((share) => share * Math.sqrt((area * room.width) / room.height)), room.width]
        .map(rows)
        .reduce((best, other) => (scaleToFit(other, room) > scaleToFit(best, room) ? other : best))
    : rows(Math.max(LEAST_ROW_WIDTH, Math.sqrt(area)));
  const links =
    linked?.links.map((link) => joined(link, placed.boxes, sideways)) ??
    diagram.links.flatMap((link) => straight(link, placed.boxes));
  return { ...placed, links: links.map((link) => looped(link, placed.boxes)) };
}
