import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { KeyRound, UserMinus, UserPlus } from 'lucide';
import { attempt, explainError, showDialog } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { menu } from '../../../platform/ui/menu.ts';
import { button, notice } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import type { CallResult } from '../api/calls.ts';
import { ask, askToErase } from './ask-dialog.ts';
import { addressForOthers, aloneNotice } from './learners-address.ts';
import { byName } from './open-classroom.ts';
import { showTeacherLink } from './show-link.ts';
import { callAsTeacher } from './sign-in.ts';
import { accountText } from './words/account.ts';
import { classroomsText } from './words/classrooms.ts';

type Colleague = CallResult<'colleagues'>[number];

@customElement('ap-colleagues')
export class ApColleagues extends ApElement {
  @property({ attribute: false }) addresses: readonly string[] = [];
  @state() private colleagues: readonly Colleague[] = [];
  @state() private problem?: string;

  protected override firstUpdated(): void {
    void this.refresh();
  }

  override render(): unknown {
    const list = html`<ul class="plain-list card teacher-list" aria-label=${t(accountText.colleagues)}>
      ${byName(this.colleagues).map((colleague) => this.renderColleague(colleague))}
    </ul>`;
    return html`<div class="row section-head">
        <h2>${t(accountText.colleagues)}</h2>
        ${button(t(accountText.invite), () => this.invite(), { icon: UserPlus })}
      </div>
      <p class="muted small">${t(accountText.colleaguesHelp)}</p>
      ${this.problem && notice('error', this.problem)} ${this.colleagues.length > 0 ? list : nothing}`;
  }

  private renderColleague({ id: colleagueId, name, classroomCount }: Colleague): unknown {
    const replaceKey = (): void =>
      ask(
        { title: t(accountText.replaceKey), warning: t(accountText.replaceTheirsWarning, { name }) },
        async () => this.showLink(name, await callAsTeacher('replaceColleagueKey', { colleagueId })),
      );
    const remove = (): Promise<void> => attempt(() => this.askToRemove(colleagueId));
    return html`<li>
      <b class="grow">${name}</b
      ><span class="muted small">${t(accountText.classroomCount, { count: classroomCount })}</span>
      ${menu(t(classroomsText.actionsFor, { name }), [
        { label: t(accountText.replaceKey), icon: KeyRound, act: replaceKey },
        { label: t(accountText.removeColleague), icon: UserMinus, act: remove },
      ])}
    </li>`;
  }

  /** The list is read again, since their classes may have come or gone while it was showing. */
  private async askToRemove(colleagueId: string): Promise<void> {
    this.colleagues = await callAsTeacher('colleagues', {});
    const colleague = this.colleagues.find(({ id }) => id === colleagueId);
    if (!colleague) return;
    const { name, classroomCount } = colleague;
    const title = t(accountText.removeColleague);
    if (classroomCount > 0)
      return showDialog(title, () => notice('info', t(accountText.stillTeaches, { name })));
    askToErase(title, t(accountText.removeWarning, { name }), name, async () => {
      await callAsTeacher('removeColleague', { colleagueId });
      await this.refresh();
    });
  }

  private invite(): void {
    const field = { label: t(accountText.colleagueName) };
    ask({ title: t(accountText.invite), field, confirm: t(accountText.makeLink) }, async (name) => {
      this.showLink(name.trim(), await callAsTeacher('invite', { name }));
      void this.refresh();
    });
  }

  private showLink(name: string, { key }: { readonly key: string }): void {
    const link = addressForOthers(this.addresses, 'teacher', key);
    showTeacherLink(
      t(accountText.linkFor, { name }),
      t(accountText.shownOnce),
      link,
      aloneNotice(this.addresses),
    );
  }

  private async refresh(): Promise<void> {
    try {
      this.colleagues = await callAsTeacher('colleagues', {});
      this.problem = undefined;
    } catch (error) {
      this.problem = explainError(error);
    }
  }
}
