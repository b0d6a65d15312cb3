import { html } from 'lit';
import { screenFromRows, type Point } from '../../../sandbox/screen.ts';
import { legendText } from './words/in-lesson.ts';
import { isOnMap, type Cell, type GridMap } from '../../maps/grid.ts';
import { MAP_SIGNS } from '../../maps/picture.ts';
import '../stage/ap-led-screen.ts';
import { ledPicture } from '../stage/led-picture.ts';
import { t } from '../../platform/ui/settings.ts';
import './path-pictures.css';
import type { Rows } from '../../packs/painting.ts';

/** Where cells lie on the picture of their map. */
export function pointsOf(map: GridMap, cells: readonly (Cell | undefined)[]): Point[] {
  return cells.flatMap((cell) =>
    cell && isOnMap(map, cell) ? { x: cell[1] + 1, y: map.length - cell[0] } : [],
  );
}

/** Names the colours that these pictures use. */
export function legend(pictures: readonly (Rows | undefined)[]): unknown {
  const signs = pictures.flat().join('');
  const used = (Object.keys(legendText) as (keyof typeof legendText)[]).filter((name) =>
    signs.includes(MAP_SIGNS[name]),
  );
  return html`<ul class="plain-list map-legend small">
    ${used.map((name) => html`<li>${ledPicture([MAP_SIGNS[name]])}${t(legendText[name])}</li>`)}
  </ul>`;
}

interface LabelledMap {
  readonly label: string;
  readonly rows: Rows | undefined;
}

/** Maps side by side, numbered by row and column. A missing one is left out. */
export function mapPictures(pictures: readonly LabelledMap[]): unknown {
  const figure = ({ label, rows }: LabelledMap): unknown =>
    rows &&
    html`<figure>
      <ap-led-screen isMap .screen=${screenFromRows(rows)} .label=${label}></ap-led-screen>
      <figcaption>${label}</figcaption>
    </figure>`;
  return html`<div class="screen-comparison">${pictures.map(figure)}</div>
    ${legend(pictures.map(({ rows }) => rows))}`;
}
