import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Download } from 'lucide';
import { fileNameFor } from '../../../platform/files/file-name.ts';
import type { Member, Person } from '../../../platform/storage/people.ts';
import { openStore } from '../../../platform/storage/store.ts';
import { attempt, explainError } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { download } from '../../../platform/ui/files.ts';
import { button, notice } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { switchTo } from '../../../platform/ui/visit.ts';
import { secretField } from './secret-field.ts';
import { proveSecret, signInAgain, welcomeBack } from './sign-in.ts';
import { secretText } from './words/secret.ts';

/** Opens a local copy once each of its learners has given their secret. */
@customElement('ap-unlock-form')
export class ApUnlockForm extends ApElement {
  @property({ attribute: false }) person!: Person;
  /** Where to go then. With none, the address that is showing stays. */
  @property({ attribute: false }) address?: readonly string[];
  @property({ type: Boolean, attribute: 'needs-server' }) needsServer = false;
  /** Of a pair, only the one whose sign-in has ended is asked. */
  @property({ attribute: false }) signedOutId?: string;
  @state() private problem?: string;
  @state() private isBusy = false;
  /** One of a pair, who gave their secret while the other gave none. */
  @state() private alone?: Member;

  protected override firstUpdated(): void {
    this.querySelector('input')?.focus();
  }

  override render(): unknown {
    const { members } = this;
    return html`<form class="stack" @submit=${(event: Event) => this.submit(event)}>
      ${members.map(({ name }, index) => secretField(name, index === 0))}
      ${members.length > 1 && !this.needsServer ? html`<p class="muted small">${t(secretText.oneOfTwo)}</p>` : nothing}
      <div role="alert">${this.problem && notice('error', this.problem)}${this.renderAlone()}</div>
      <button class="button primary large" ?disabled=${this.isBusy}>${t(secretText.open)}</button>
    </form>`;
  }

  private get members(): readonly Member[] {
    const { members = [] } = this.person;
    return members.filter(({ learnerId }) => learnerId === (this.signedOutId ?? learnerId));
  }

  private renderAlone(): unknown {
    const { alone, person } = this;
    if (!alone) return nothing;
    const save = (): Promise<void> => attempt(() => downloadCopy(person, alone.name));
    return notice(
      'info',
      html`<p>${t(secretText.needsBoth)}</p>
        ${button(t(secretText.download), save, { icon: Download })}`,
    );
  }

  private async submit(event: Event): Promise<void> {
    event.preventDefault();
    if (this.isBusy) return;
    const fields = [...this.querySelectorAll('input')];
    const { members } = this;
    const pairs = members.map((member, index) => ({ member, secret: fields[index]?.value.trim() ?? '' }));
    const given = pairs.filter(({ secret }) => secret !== '');
    this.problem = undefined;
    this.alone = undefined;
    this.isBusy = true;
    try {
      const tried = given.length > 0 ? given : pairs;
      const prove = this.needsServer ? signInAgain : proveSecret;
      await Promise.all(tried.map(({ member, secret }) => prove(member, secret)));
      // Where the copy is open already, the one of a pair whose sign-in ended is enough.
      const isOpened = this.needsServer || given.length === members.length;
      if (isOpened) await switchTo(welcomeBack(this.person), this.address);
      else this.alone = given[0]?.member;
    } catch (error) {
      this.problem = explainError(error);
    }
    this.isBusy = false;
    await this.updateComplete;
    const next = fields.find(({ value }) => value === '') ?? fields[0];
    next?.focus();
    next?.select();
  }
}

async function downloadCopy({ id }: Person, name: string): Promise<void> {
  const { exportWorkFile, WORK_FILE_EXTENSION } = await import('../../../platform/transfer/work-file.ts');
  const store = await openStore(id);
  download(fileNameFor(name, WORK_FILE_EXTENSION), await exportWorkFile(store, name));
  await store.close();
}
