import { layOut, scaleToFit, sizeOf, type DiagramLayout, type Size } from './diagram-layout.ts';
import type { Diagram } from './diagram-model.ts';

export interface Fitting {
  readonly diagram: Diagram;
  readonly room: Size;
  /** Without it, members are drawn when they would be large enough to read. */
  readonly withMembers?: boolean;
}

/** At a smaller scale, members are hard to read. */
const READABLE = 0.8;
/** Parents belong above their children, unless the drawing is this much larger on its side. */
const WORTH_TURNING = 1.15;

function namesOnly({ boxes, links }: Diagram): Diagram {
  return {
    boxes: boxes.map((box) => ({ ...box, attributes: [], methods: [], isCompact: true })),
    links: links.map((link) => ({ ...link, labels: [] })),
  };
}

function bestLayout(diagram: Diagram, room: Size): DiagramLayout {
  const upright = layOut(diagram, { room });
  const scale = scaleToFit(upright, room);
  // A link from a class to itself needs the room that only an upright layout leaves for it and its label.
  const hasLabelledLoop = diagram.links.some(({ from, to, labels }) => from === to && labels.length > 0);
  if (scale >= READABLE || hasLabelledLoop) return upright;
  const sideways = layOut(diagram, { room, sideways: true });
  return scaleToFit(sideways, room) > scale * WORTH_TURNING ? sideways : upright;
}

/** Spares the slow layout of boxes whose area alone is too much. */
function mayBeReadable({ boxes }: Diagram, room: Size): boolean {
  const area = boxes.map(sizeOf).reduce((sum, { width, height }) => sum + width * height, 0);
  return area * READABLE ** 2 <= room.width * room.height;
}

/** The layout that reads best in a room. Where there is too little of it, the classes show their names alone. */
export function fitDiagram({ diagram, room, withMembers }: Fitting): {
  layout: DiagramLayout;
  hasMembers: boolean;
} {
  if (withMembers ?? mayBeReadable(diagram, room)) {
    const layout = bestLayout(diagram, room);
    if (withMembers ?? scaleToFit(layout, room) >= READABLE) return { layout, hasMembers: true };
  }
  return { layout: bestLayout(namesOnly(diagram), room), hasMembers: false };
}
