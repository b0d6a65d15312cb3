import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ChartColumn } from 'lucide';
import { sameRows } from '../../../packs/painting.ts';
import { comparisonText, mapText } from '../../../workbench/map/words/maps.ts';
import { mentions } from '../../../language/source.ts';
import { SEARCH_NAME } from '../../../maps/compared-searches.ts';
import { namedEnds } from '../../../maps/first-trip.ts';
import type { GridMap } from '../../../maps/grid.ts';
import { showDialog } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import type { WorkSession } from '../../../workbench/work-session.ts';
import './ap-comparison.ts';
import '../../../workbench/map/ap-map-editor.ts';
import type { MapWithScenarios } from '../../../workbench/map/open-map-files.ts';
import { mapField } from '../../../maps/map-field.ts';

/** The map beside a program, and the way to the comparison of searches. */
@customElement('ap-map-panel')
export class ApMapPanel extends ApElement {
  @property({ attribute: false }) session!: WorkSession;
  /** A lesson offers the comparison only in a step that has a search to compare. */
  @property({ type: Boolean }) needsSearch = false;
  @state() private opened?: MapWithScenarios;

  constructor() {
    super();
    watch(this, () => this.session);
  }

  override render(): unknown {
    const { session, opened } = this;
    const { source } = session;
    const { map } = source;
    // A published optimum holds only for the very map that it came with.
    const scenarios = opened && map && sameRows(opened.map, map) ? opened.scenarios : undefined;
    const canCompare = !this.needsSearch || mentions(source, [SEARCH_NAME]);
    const compare = (): void =>
      showDialog(
        t(comparisonText.title),
        () =>
          html`<ap-comparison .source=${source} .map=${map} .scenarios=${scenarios ?? []}></ap-comparison>`,
        'wide',
      );
    return html`<ap-map-editor
        .map=${map}
        .ends=${namedEnds(source.text)}
        .stepMap=${session.surroundings.map ?? mapField.read(session.start ?? {})}
        @change=${({ detail }: CustomEvent<GridMap>) => session.change(mapField.write(detail))}
        @opened=${({ detail }: CustomEvent<MapWithScenarios>) => {
          this.opened = detail;
        }}
      ></ap-map-editor>
      ${map && canCompare ? button(t(comparisonText.title), compare, { icon: ChartColumn }) : nothing}
      <p class="muted small" role="status">
        ${scenarios && canCompare ? t(mapText.scenarios, { count: scenarios.length }) : nothing}
      </p>`;
  }
}
