import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { styleMap } from 'lit/directives/style-map.js';
import { LoaderCircle, MonitorOff, Square } from 'lucide';
import { hasSeats } from '../../../sandbox/cards.ts';
import { button, emptyState, icon } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import type { StageParts } from '../../workbench/stage/ap-stage.ts';
import { bareProportions } from '../../workbench/stage/led-painter.ts';
import type { Runner } from '../../workbench/stage/runner.ts';
import { CardTable } from './card-table.ts';
import { touchPad } from './touch-pad.ts';
import { playText } from './words/play.ts';
import './play-layout.css';

/**
 * Arranges the stage for one run: the screen, a panel for cards, printed lines and questions, and the touch keys.
 * It remembers what the run has used so far, so that the page does not jump about between turns.
 */
export class PlayLayout {
  private hasLit = false;
  private hasListened = false;
  private hasAsked = false;
  private readonly table = new CardTable();

  constructor(
    readonly runner: Runner,
    readonly starts = runner.starts,
  ) {}

  /** `output` is what the program has printed, with its error. It is undefined while there is neither. */
  arrange(parts: StageParts, output: unknown, showsAllKeys: boolean): unknown {
    const { latest, status, isRunning } = this.runner;
    const isAsking = isRunning && !!latest.question;
    const listens = isRunning && (latest.listensToKeys || latest.listensToClicks);
    this.hasLit ||= latest.listensToClicks || latest.screen.points.some(Boolean);
    this.hasListened ||= latest.listensToKeys;
    this.hasAsked ||= isAsking;

    const awaitsQuestion = this.hasAsked && isRunning && !listens;
    const hasPanel = isAsking || awaitsQuestion || latest.cards.length > 0 || output !== undefined;
    const hasScreen = this.hasLit || (status === 'running' && !hasPanel && !latest.caption);
    const hasPad = this.hasListened && !isAsking && (isRunning || output === undefined);
    const hasError = output !== undefined && latest.problems.some(({ severity }) => severity === 'error');
    const isEmpty = !hasScreen && !hasPanel && !latest.caption;
    const hasTable = hasSeats(latest.cards);
    const panel = hasTable
      ? this.table.render(latest, parts, output)
      : html`${parts.cards} ${output} ${parts.questionWithout()}`;
    const states = classMap({
      'with-table': hasTable,
      'with-screen': hasScreen,
      'with-panel': hasPanel,
      'with-pad': hasPad,
    });
    const proportions = styleMap({ '--proportions': bareProportions(latest.screen) });
    return html`<div class="play-area ${states}" style=${proportions}>
      <div class="play-middle">
        <div class="play-parts">
          <div class="play-main">
            <div class="play-screen">${parts.screen}</div>
            ${isEmpty ? this.renderEmpty() : nothing} ${hasTable ? nothing : parts.caption}
          </div>
          <div class="play-panel">${panel}</div>
          <div class="play-foot">
            ${parts.status} ${hasError ? html`<p class="muted small">${t(playText.forAuthor)}</p>` : nothing}
            ${status === 'busy' ? button(t(playText.stop), () => this.runner.stop(), { icon: Square }) : nothing}
            ${parts.kept}
          </div>
        </div>
      </div>
      ${hasPad ? touchPad(showsAllKeys ? 'all' : latest.keys, parts.input, isRunning && latest.listensToKeys) : nothing}
    </div>`;
  }

  private renderEmpty(): unknown {
    const { isRunning, status } = this.runner;
    if (isRunning) return html`<div class="empty-state">${icon(LoaderCircle, 'spin')}</div>`;
    return status === 'finished' ? emptyState(MonitorOff, t(playText.showsNothing)) : nothing;
  }
}
