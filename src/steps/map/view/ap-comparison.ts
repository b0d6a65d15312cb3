import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Ban } from 'lucide';
import { screenFromRows, type Point } from '../../../../sandbox/screen.ts';
import { comparisonText } from '../../../workbench/map/words/maps.ts';
import { legendText } from '../../../workbench/map/words/in-lesson.ts';
import { UserError } from '../../../platform/i18n/user-error.ts';
import type { Attempt, Comparison, Comparisons } from '../compare-searches.ts';
import { CancelledError, StuckError, type JobRunner } from '../../../platform/workers/job-runner.ts';
import { STUCK_PROBLEM } from '../../../packs/stuck.ts';
import type { Source } from '../../../language/source.ts';
import { firstTrip } from '../../../maps/first-trip.ts';
import { cellText, isFree, type Cell, type GridMap, type Trip } from '../../../maps/grid.ts';
import { pictureOf } from '../../../maps/picture.ts';
import { COMPARED_SEARCHES, type ComparedSearch } from '../../../maps/compared-searches.ts';
import type { Scenario } from '../../../maps/scenario-file.ts';
import { attempt } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, emptyState, notice, valueOf, withCode } from '../../../platform/ui/parts.ts';
import { sandboxRunner } from '../../../runs/browser/sandbox-runner.ts';
import { locale, t, tell } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { legend, pointsOf } from '../../../workbench/map/path-pictures.ts';
import { ScenarioRun } from './scenario-run.ts';
import { scenarioTotals } from './scenario-totals.ts';
import type { MapJobs } from '../jobs.ts';
import { Newest } from '../../../platform/newest.ts';

function amount(value: number): string {
  return value.toLocaleString(locale.value, { maximumFractionDigits: 3 });
}

/** The learner's search beside best-first and A*: on one trip with pictures, and on a file's scenarios in sum. */
@customElement('ap-comparison')
export class ApComparison extends ApElement {
  @property({ attribute: false }) source!: Source;
  @property({ attribute: false }) map!: GridMap;
  @property({ attribute: false }) scenarios: readonly Scenario[] = [];
  @state() private trip?: Scenario;
  @state() private result?: Comparison;
  @state() private isOutOfRange = false;
  @state() private moves: keyof Trip = 'goal';

  /** A Worker each, so that one trip need not wait for the whole file. */
  private readonly jobs = { one: sandboxRunner<MapJobs>(), all: sandboxRunner<MapJobs>() };
  private readonly showing = new Newest();
  private all?: ScenarioRun;

  constructor() {
    super();
    watch(this, () => this.all);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { scenarios, map, source } = this;
    if (scenarios.length > 0)
      this.all = new ScenarioRun(scenarios, (trips, signal) => this.compare(this.jobs.all, trips, signal));
    this.show(scenarios.at(-1) ?? firstTrip(map, source.text));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.showing.cancel();
    this.all?.stop();
    for (const jobs of Object.values(this.jobs)) jobs.close();
  }

  override render(): unknown {
    const { trip, result, all } = this;
    if (!trip) return emptyState(Ban, t(comparisonText.full));
    const ends = (['start', 'goal'] as const).map((end) =>
      button(
        t(legendText[end]),
        () => {
          this.moves = end;
        },
        { pressed: this.moves === end },
      ),
    );
    const fault = result?.mine.fault;
    const tripWords = t(comparisonText.trip, { start: cellText(trip.start), goal: cellText(trip.goal) });
    return html`<div class="row wrapping">
        ${all && this.renderScenario(trip)}<b>${withCode(tripWords)}</b>
        <span class="grow"
          >${trip.optimum === undefined ? nothing : t(comparisonText.optimum, { cost: amount(trip.optimum) })}</span
        >
        <div class="row" role="group" aria-label=${t(comparisonText.clickMoves)}>
          <span class="muted small" aria-hidden="true">${t(comparisonText.clickMoves)}</span>${ends}
        </div>
      </div>
      <div class="compared-searches" aria-busy=${!result}>
        ${COMPARED_SEARCHES.map((search) => this.renderSearch(search, trip, result?.[search]))}
      </div>
      ${legend(COMPARED_SEARCHES.map((search) => result?.[search].picture))}
      <div role="status">
        ${fault && notice('warning', withCode(`${t(comparisonText.mine)} · ${tell(fault)}`))}
      </div>
      ${all && scenarioTotals(all, (index) => this.show(this.scenarios[index]))}`;
  }

  private renderScenario(trip: Scenario): unknown {
    const { scenarios } = this;
    const choose = (event: Event): void => {
      const chosen = scenarios[Number(valueOf(event)) - 1];
      this.show(chosen);
      this.isOutOfRange = !chosen && valueOf(event) !== '';
    };
    return html`<label class="row"
        >${t(comparisonText.scenario, { count: scenarios.length })}<input
          class="field scenario-number"
          type="number"
          min="1"
          max=${scenarios.length}
          .value=${String(scenarios.indexOf(trip) + 1 || '')}
          @input=${choose}
          aria-invalid=${this.isOutOfRange}
      /></label>
      ${this.isOutOfRange ? html`<div role="alert">${notice('warning', t(comparisonText.noScenario, { count: scenarios.length }))}</div>` : nothing}`;
  }

  private renderSearch(search: ComparedSearch, trip: Trip, tried: Attempt | undefined): unknown {
    const name = t(comparisonText[search]);
    const cost = tried && (tried.cost === undefined ? t(comparisonText.noPath) : amount(tried.cost));
    return html`<section aria-label=${name}>
      <h3>${name}</h3>
      <ap-led-screen
        isMap
        explorable
        .label=${name}
        .marks=${pointsOf(this.map, [trip.start, trip.goal])}
        .screen=${screenFromRows(tried?.picture ?? pictureOf({ ...trip, map: this.map }))}
        @point=${({ detail }: CustomEvent<Point>) => this.move(trip, detail)}
      ></ap-led-screen>
      <dl>
        <dt>${t(comparisonText.cost)}</dt>
        <dd>${cost ?? '…'}</dd>
        <dt>${t(comparisonText.looked)}</dt>
        <dd>${tried ? amount(tried.looked) : '…'}</dd>
      </dl>
    </section>`;
  }

  private move({ start, goal }: Trip, { x, y }: Point): void {
    const cell: Cell = [this.map.length - y, x - 1];
    if (this.moves === 'goal' || isFree(this.map, cell)) this.show({ start, goal, [this.moves]: cell });
  }

  private show(trip: Scenario | undefined): void {
    if (!trip) return;
    const signal = this.showing.begin();
    [this.trip, this.result, this.isOutOfRange] = [trip, undefined, false];
    void attempt(async () => {
      const done = await this.compare(this.jobs.one, [trip], signal, true);
      if (!signal.aborted) this.result = done?.results[0];
    });
  }

  private async compare(
    jobs: JobRunner<MapJobs>,
    trips: readonly Trip[],
    signal: AbortSignal,
    withPictures = false,
  ): Promise<Comparisons | undefined> {
    try {
      return await jobs.run(
        'compare',
        { source: this.source, map: this.map, trips, withPictures },
        { signal },
      );
    } catch (error) {
      if (error instanceof CancelledError) return undefined;
      throw error instanceof StuckError ? new UserError(STUCK_PROBLEM.what) : error;
    }
  }
}
