import { html, nothing } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { Dices, Download, FolderOpen, LayoutGrid, Map as MapIcon } from 'lucide';
import { mapText } from './words/maps.ts';
import type { Ends } from '../../maps/first-trip.ts';
import { cellText, widthOf, type GridMap } from '../../maps/grid.ts';
import { attempt } from '../../platform/ui/dialog.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { download, pickFiles } from '../../platform/ui/files.ts';
import { button, emptyState, iconButton, withCode } from '../../platform/ui/parts.ts';
import '../painter/ap-screen-painter.ts';
import type { ApScreenPainter } from '../painter/ap-screen-painter.ts';
import { t } from '../../platform/ui/settings.ts';
import { chooseReadyMap, createMap } from './map-dialogs.ts';
import { MapZoom } from './map-zoom.ts';
import './map.css';
import { pointsOf } from './path-pictures.ts';
import { readMapFiles } from './open-map-files.ts';
import { writeMap } from '../../maps/write-map.ts';

/** Sends `change` with each new map, and `opened` with what a file held. Taking another map can be undone like a stroke. */
@customElement('ap-map-editor')
export class ApMapEditor extends ApElement {
  @property({ attribute: false }) map?: GridMap;
  /** Offered first among the ready maps. */
  @property({ attribute: false }) stepMap?: GridMap;
  /** Framed on the map. */
  @property({ attribute: false }) ends: Ends = [];
  @query('ap-screen-painter') private readonly painter?: ApScreenPainter;
  private readonly zoom = new MapZoom(this);

  override render(): unknown {
    const { map, ends } = this;
    const [start, goal] = ends;
    const take = (next: GridMap): void => this.take(next);
    const tools = html`<div class="map-tools">
      ${map && this.zoom.render(map)}
      ${button(t(mapText.ready), () => chooseReadyMap(take, this.stepMap), { icon: LayoutGrid })}
      ${button(t(mapText.create), () => createMap(take), { icon: Dices })}
      ${button(t(mapText.open), () => this.open(), { icon: FolderOpen, title: t(mapText.openHelp) })}
      ${map ? iconButton(Download, t(mapText.save), () => download('harta.map', writeMap(map))) : nothing}
    </div>`;
    const painter = map
      ? html`<ap-screen-painter
            isMap
            .rows=${map}
            @keydown=${() => this.zoom.followCursor()}
            .marks=${pointsOf(map, ends)}
            @change=${({ detail }: CustomEvent<GridMap>) => this.send(detail)}
          ></ap-screen-painter>
          <p class="muted small">
            ${withCode(t(mapText.size, { width: widthOf(map), height: map.length }))}
            ${start && goal && withCode(t(mapText.ends, { start: cellText(start), goal: cellText(goal) }))}
          </p>`
      : emptyState(MapIcon, t(mapText.none));
    return [painter, tools];
  }

  private take(map: GridMap): void {
    if (this.painter) this.painter.repaint(map);
    else this.send(map);
  }

  private send(map: GridMap): void {
    this.map = map;
    this.dispatchEvent(new CustomEvent('change', { detail: map }));
  }

  private open(): Promise<void> {
    return attempt(async () => {
      const files = await pickFiles({ multiple: true });
      if (files.length === 0) return;
      const opened = await readMapFiles(files, this.map);
      this.take(opened.map);
      this.dispatchEvent(new CustomEvent('opened', { detail: opened }));
    });
  }
}
