import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Gamepad2 } from 'lucide';
import type { Problem } from '../../../language/problem.ts';
import { asOneText } from '../../../language/source.ts';
import { encodeShare } from '../../../platform/transfer/share-link.ts';
import { fullAddress } from '../../../platform/ui/address.ts';
import { attempt, explainError } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, notice, valueOf, withCode } from '../../../platform/ui/parts.ts';
import { t, tell } from '../../../platform/ui/settings.ts';
import { EMPTY_TABLE } from '../../../steps/class-table/model/table.ts';
import { linkField } from '../../../workbench/link-field.ts';
import { playerText } from '../../../workbench/stage/words/player.ts';
import { workbenchText } from '../../../workbench/words/workbench.ts';
import type { WorkSession } from '../../../workbench/work-session.ts';
import type { OfferView } from './additions.ts';
import { defaultTitle } from './game-title.ts';
import { reachNotice, withQrCode } from './link-view.ts';
import type { TrialResult, TrialRun } from './trial-run.ts';
import { shareText } from './words.ts';

const TITLE_LENGTH = 60;
/** About what the stricter chat apps allow in one message. */
const LONG_LINK = 2000;

/** A program's title, what is wrong with it, and the ways to send it. */
@customElement('ap-share-form')
export class ApShareForm extends ApElement {
  @property({ attribute: false }) session!: WorkSession;
  @property({ attribute: false }) trial!: TrialRun;
  @property({ attribute: false }) addition?: OfferView;
  /** The title that the user gave, now or the last time. */
  @property({ attribute: false }) typed?: string;
  @property({ attribute: false }) onTitle!: (title: string) => void;
  @property({ attribute: false }) close!: () => void;
  @state() private suggested?: string;
  @state() private found?: TrialResult;

  private get usualTitle(): string {
    return this.suggested ?? defaultTitle(this.session.autosave);
  }

  private get givenTitle(): string {
    return this.typed?.trim() || this.usualTitle;
  }

  protected override firstUpdated(): void {
    void this.trial.result.then((found) => {
      this.found = found;
    });
    // On a phone the keyboard would cover the link.
    if (matchMedia('(pointer: fine)').matches) this.querySelector('input')?.focus();
  }

  override render(): unknown {
    const { session, trial, givenTitle: title } = this;
    const { language, map } = session.source;
    const text = asOneText(session.source);
    const source = text === undefined ? undefined : { text, language, map };
    const suggestTitle = (suggested: string): void => {
      this.suggested = suggested;
    };
    const addition = this.addition?.({ session, title, source, trial, suggestTitle });
    const type = (event: Event): void => {
      this.typed = valueOf(event);
      this.onTitle(this.typed);
    };
    return html`<label class="labelled"
        >${t(shareText.title)}<input
          class="field"
          autocomplete="off"
          maxlength=${TITLE_LENGTH}
          placeholder=${this.usualTitle}
          .value=${this.typed ?? this.usualTitle}
          @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
          @input=${type}
      /></label>
      ${this.found?.error ? html`<div role="alert">${this.renderError(this.found.error)}</div>` : nothing}
      ${addition}${addition ? html`<h3>${t(shareText.asLink)}</h3>` : nothing}
      ${this.renderLink(text, !addition)}`;
  }

  private renderError(error: Problem): unknown {
    const { file, line, what } = error;
    const place = file ? t(playerText.lineOfFile, { file, line }) : t(playerText.line, { line });
    const show = (): void => {
      this.close();
      this.session.show(error);
    };
    return notice(
      'warning',
      html`<div class="row">
        <p class="grow">
          <b>${t(this.found?.isFromLastRun ? shareText.endedWithError : shareText.stopsAtStart)}</b><br />
          ${place}: ${withCode(tell(what))}
        </p>
        ${file ? nothing : button(t(shareText.mend), show)}
      </div>`,
    );
  }

  private renderLink(whole: string | undefined, isMain: boolean): unknown {
    const { session, givenTitle: name } = this;
    const { design, answer, source } = session.content;
    // Pseudo-code opens only in a project, which is known by its table.
    const table = session.surroundings.language === 'pseudo' ? (answer ?? EMPTY_TABLE) : undefined;
    let link: string;
    try {
      const { map } = session.source;
      link = fullAddress('share', encodeShare({ name, source: whole ?? source, design, table, map }));
    } catch (error) {
      return [notice('warning', explainError(error)), this.renderExport()];
    }
    return withQrCode(
      link,
      html`<p>${t(whole === undefined ? shareText.withoutSupport : shareText.help)}</p>
        ${linkField(link, { isMain })}${reachNotice(link)}
        ${link.length > LONG_LINK ? html`<p class="small">${t(shareText.mayBeCut)}</p>` : nothing}${this.renderExport()}`,
    );
  }

  private renderExport(): unknown {
    const save = (): Promise<void> =>
      attempt(async () => {
        const { exportGame } = await import('../../play/export-game.ts');
        await exportGame(this.givenTitle, this.session.source);
      });
    return html`<div class="row">
      <p class="grow small">${t(shareText.exportHelp)}</p>
      ${button(t(workbenchText.exportGame), save, { icon: Gamepad2 })}
    </div>`;
  }
}
