import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel, type Point } from '@dagrejs/dagre';
import type { ObjectBox, Row } from '../../language/object-bench/object-diagram.ts';

/** At a font size of 12. The font is monospaced, so text can be measured without a page. */
export const METRICS = { font: 12, letter: 7.3, head: 28, row: 20, foot: 4, padding: 10 };
const GAP = { across: 40, down: 14, loop: 24, dot: 9 };

export interface PlacedBox extends Point {
  readonly box: ObjectBox;
  readonly width: number;
  readonly height: number;
}

export interface Arrow {
  readonly row: Row;
  readonly from: number;
  readonly start: Point;
  /** The data of an SVG path. */
  readonly path: string;
  readonly tip: string;
}

/** Boxes that arrows join. */
export interface Cluster {
  readonly boxes: readonly PlacedBox[];
  readonly arrows: readonly Arrow[];
  readonly width: number;
  readonly height: number;
}

export function headingOf({ names, className, kind }: ObjectBox): [names: string, className: string] {
  const named = names.join(', ');
  return [named, kind === 'object' ? `${named && ' '}: ${className}` : `${named && ' '}${className}`];
}

function sizeOf(box: ObjectBox): { width: number; height: number } {
  const lengths = box.rows.map(
    ({ key, text, isElement, to }) => key.length + text.length + (isElement || to ? 4 : 3),
  );
  const letters = Math.max(10, headingOf(box).join('').length, ...lengths);
  return {
    width: Math.ceil(letters * METRICS.letter) + 2 * METRICS.padding,
    height: METRICS.head + box.rows.length * METRICS.row + (box.rows.length > 0 ? METRICS.foot : 0),
  };
}

function clustersOf(boxes: readonly ObjectBox[]): ObjectBox[][] {
  const links = (a: ObjectBox, b: ObjectBox): boolean => a.rows.some(({ to }) => to === b.id);
  const clusters: Set<ObjectBox>[] = [];
  for (const first of boxes) {
    if (clusters.some((cluster) => cluster.has(first))) continue;
    const cluster = new Set([first]);
    for (const box of cluster)
      for (const other of boxes) if (links(box, other) || links(other, box)) cluster.add(other);
    clusters.push(cluster);
  }
  return clusters.map((cluster) => boxes.filter((box) => cluster.has(box)));
}

/** A line through the points that is level at each. */
function curve([first, ...others]: readonly Point[]): string {
  let from = first as Point;
  const parts = others.map((to) => {
    const middle = (from.x + to.x) / 2;
    const part = `C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`;
    from = to;
    return part;
  });
  return parts.join('');
}

function arrowOf(from: PlacedBox, index: number, to: PlacedBox, route: readonly Point[]): Arrow {
  const row = from.box.rows[index] as Row;
  const y = from.y + METRICS.head + (index + 0.5) * METRICS.row;
  const right = from.x + from.width;
  const goesRight = to.x > right;
  const goesLeft = to.x + to.width < from.x;
  const end = { x: goesRight ? to.x : to.x + to.width, y: to.y + METRICS.head / 2 };
  const side = goesRight ? -1 : 1;
  const beforeTip = { x: end.x + 7 * side, y: end.y };
  const tip = `M${end.x} ${end.y}l${8 * side} -4v8z`;
  if (goesLeft) {
    const start = { x: from.x, y };
    return {
      row,
      from: from.box.id,
      start,
      tip,
      path: `M${start.x} ${y}${curve([start, ...route, beforeTip])}`,
    };
  }
  const start = { x: right - GAP.dot, y };
  const reach = Math.max(right, end.x) + GAP.loop;
  const onward = goesRight
    ? curve([{ x: right, y }, ...route, beforeTip])
    : `C${reach} ${y} ${reach} ${end.y} ${beforeTip.x} ${end.y}`;
  return { row, from: from.box.id, start, tip, path: `M${start.x} ${y}H${right}${onward}` };
}

function layOutCluster(boxes: readonly ObjectBox[]): Cluster {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ rankdir: 'LR', align: 'UL', nodesep: GAP.down, edgesep: 8, ranksep: GAP.across });
  for (const box of boxes) graph.setNode(String(box.id), sizeOf(box));
  for (const { id, rows } of boxes)
    for (const { to } of rows)
      if (to !== undefined && to !== id && !graph.hasEdge(String(to), String(id)))
        graph.setEdge(String(id), String(to), {});
  // Dagre tries to untangle arrows between centres. Ours start at rows, so the rows' own order tangles least.
  layout(graph, { disableOptimalOrderHeuristic: true });
  const nodes = boxes.map(({ id }) => graph.node(String(id)));
  const halfColumn = (centre: number): number =>
    Math.max(0, ...nodes.map(({ x = 0, width }) => (Math.abs(x - centre) < 1 ? width / 2 : 0)));
  const placed = boxes.map((box): PlacedBox => {
    const { x = 0, y = 0, width, height } = graph.node(String(box.id));
    return { box, x: x - halfColumn(x), y: y - height / 2, width, height };
  });
  /** Where the arrow passes the columns of boxes between its ends. */
  const routeOf = (from: string, to: string): Point[] => {
    if (from === to) return [];
    const isForward = graph.hasEdge(from, to);
    const { points = [] } = isForward ? graph.edge(from, to) : graph.edge(to, from);
    const passes = points.slice(1, -1).filter((_, index) => index % 2 === 1);
    const level = passes.flatMap(({ x, y }) => [-1, 1].map((side) => ({ x: x + side * halfColumn(x), y })));
    const goesRight = (graph.node(from).x ?? 0) < (graph.node(to).x ?? 0);
    return level.toSorted((a, b) => (goesRight ? a.x - b.x : b.x - a.x));
  };
  const arrows = placed.flatMap((from) =>
    from.box.rows.flatMap(({ to }, index) => {
      const target = placed.find(({ box }) => box.id === to);
      return target ? arrowOf(from, index, target, routeOf(String(from.box.id), String(to))) : [];
    }),
  );
  const hasLoop = arrows.some(({ from, row }) => row.to === from);
  const { width = 0, height = 0 } = graph.graph();
  return { boxes: placed, arrows, width: width + (hasLoop ? GAP.loop : 0), height };
}

/** Each cluster is laid out by itself, from left to right, so that the page can wrap them to its width. */
export function layOutObjects(boxes: readonly ObjectBox[]): Cluster[] {
  return clustersOf(boxes).map(layOutCluster);
}
