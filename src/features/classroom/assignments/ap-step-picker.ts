import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { sectionsOf, type PackSection } from '../../../packs/chapters.ts';
import type { PackCover } from '../../../packs/pack.ts';
import { progressId } from '../../../platform/storage/work.ts';
import { explainError } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, loading, notice } from '../../../platform/ui/parts.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { chapterName } from '../../lesson/chapter-list.ts';
import { local, packLibrary } from '../../pack-library/pack-library.ts';
import { chooseCopies } from '../../../packs/pack-versions.ts';
import { stepNames } from '../marking/describe.ts';
import type { LiveRoom } from '../room/live-room.ts';
import { tabAddress } from '../teacher/class-tabs.ts';
import { assignmentText } from './words/standing.ts';
import { assignmentFormText } from './words/teacher.ts';

/** Steps from the class's packs and the site's. A pack is fetched when it is unfolded. */
@customElement('ap-step-picker')
export class ApStepPicker extends ApElement {
  @property({ attribute: false }) room!: LiveRoom;
  /** As `<pack>/<step>`. Packs keep the order in which they were first ticked, and their steps their own. */
  @property({ attribute: false }) value: readonly string[] = [];
  @property({ attribute: false }) onChange!: (steps: readonly string[]) => void;
  private unfolded?: Set<string>;

  constructor() {
    super();
    watch(this, () => packLibrary);
    watch(
      this,
      () => this.room,
      () => this.loadedPacks,
    );
  }

  /** The class's own come first. */
  private get covers(): PackCover[] {
    const given = this.room.state.packs.map(({ cover }) => cover);
    const others = chooseCopies([packLibrary.offered]).map(({ cover }) => cover);
    return [...given, ...others.filter(({ id }) => !given.some((cover) => cover.id === id))];
  }

  private get loadedPacks(): string {
    const { packs, state } = this.room;
    const loaded = [...(this.unfolded ?? [])].map((id) => [packs.get(id)?.version, !!packs.errorOf(id)]);
    return JSON.stringify([loaded, state.packs.map(({ cover }) => cover.id)]);
  }

  override render(): unknown {
    const { covers, value, room } = this;
    const chosen = covers.filter(({ id }) => this.chosenIn(id).length > 0);
    this.unfolded ??= new Set((chosen.length > 0 ? chosen : covers.slice(0, 1)).map(({ id }) => id));
    return html`<fieldset class="stack choice-group">
      <legend>${t(assignmentText.steps)}</legend>
      <div class="card step-picker">
        ${repeat(
          covers,
          ({ id }) => id,
          (cover) => this.renderPack(cover),
        )}
      </div>
      <p class="small" role="status">${t(assignmentFormText.chosen, { count: value.length })}</p>
      <p class="small"><a href=${tabAddress(room.id, 'classroom')}>${t(assignmentFormText.giveFirst)}</a></p>
    </fieldset>`;
  }

  private chosenIn(packId: string): string[] {
    return this.value.filter((id) => id.startsWith(`${packId}/`));
  }

  private renderPack({ id, title }: PackCover): unknown {
    const isOpen = this.unfolded?.has(id);
    const count = this.chosenIn(id).length;
    const toggle = (event: Event): void => {
      if ((event.target as HTMLDetailsElement).open) this.unfolded?.add(id);
      else this.unfolded?.delete(id);
      this.requestUpdate();
    };
    return html`<details ?open=${isOpen} @toggle=${toggle}>
      <summary>
        <b>${local(title)}</b> ${count > 0 ? html`<span class="waiting-count">${count}</span>` : nothing}
      </summary>
      ${isOpen ? this.renderSteps(id) : nothing}
    </details>`;
  }

  private renderSteps(packId: string): unknown {
    const { packs } = this.room;
    const pack = packs.get(packId);
    const error = packs.errorOf(packId);
    const retry = (): void => {
      packs.forgetFailures();
      this.requestUpdate();
    };
    if (error)
      return notice(
        'error',
        html`<p>${explainError(error)}</p>
          ${button(t(assignmentFormText.tryAgain), retry)}`,
      );
    if (!pack) return loading();
    const ids = pack.steps.map((step) => progressId(packId, step.id));
    // Practice is set only where the teacher ticks it, unless there is nothing else.
    const required = (start: number, end: number): string[] => {
      const own = ids.slice(start, end);
      const rest = own.filter((_, index) => !pack.steps[start + index]?.practice);
      return rest.length > 0 ? rest : own;
    };
    const chosen = this.chosenIn(packId);
    const tick = (label: unknown, own: readonly string[]): unknown => {
      const isOn = own.every((id) => chosen.includes(id));
      const change = (): void =>
        this.choose(
          packId,
          ids.filter((id) => (own.includes(id) ? !isOn : chosen.includes(id))),
        );
      return html`<label class="tick"
        ><input type="checkbox" .checked=${live(isOn)} @change=${change} />${label}</label
      >`;
    };
    const items = stepNames(locale.value, pack).map(
      (name, index) => html`<li>${tick(name, ids.slice(index, index + 1))}</li>`,
    );
    const section = ({ chapter, start, end }: PackSection): unknown =>
      html`<div class=${chapter ? 'picked-chapter' : ''}>
        ${chapter && tick(html`<b>${chapterName(chapter)}</b>`, required(start, end))}
        <ul class="plain-list">
          ${items.slice(start, end)}
        </ul>
      </div>`;
    const all = required(0, ids.length);
    return html`${tick(t(all.length < ids.length ? assignmentFormText.allRequired : assignmentFormText.allSteps), all)}
      <div class="tick-list">${sectionsOf(pack).map(section)}</div>`;
  }

  private choose(packId: string, steps: readonly string[]): void {
    const before = this.chosenIn(packId);
    const others = this.value.filter((id) => !before.includes(id));
    const at = before[0] === undefined ? others.length : this.value.indexOf(before[0]);
    this.onChange([...others.slice(0, at), ...steps, ...others.slice(at)]);
  }
}
