import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ArrowLeft, UsersRound } from 'lucide';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { plainCode } from '../../../platform/plain-text.ts';
import { listPeople } from '../../../platform/storage/people-list.ts';
import { currentPerson, noteDeparture, type Member, type Person } from '../../../platform/storage/people.ts';
import { href, setTitle } from '../../../platform/ui/address.ts';
import { explainError } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, icon, loading, notice } from '../../../platform/ui/parts.ts';
import { personTiles } from '../../../platform/ui/person-tiles.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import { switchTo } from '../../../platform/ui/visit.ts';
import { appText } from '../../../platform/ui/words/app.ts';
import { callServer, ServerAway } from '../api/call-server.ts';
import type { CallResult } from '../api/calls.ts';
import { CLASS_CODE_LENGTH } from '../api/limits.ts';
import type { Named } from '../api/model.ts';
import './ap-earlier-work.ts';
import { findEarlierWork, wasOffered, type EarlierWork } from './earlier-work.ts';
import { secretField } from './secret-field.ts';
import { copyOf, hasMember, signIn } from './sign-in.ts';
import { showUnlockDialog } from './unlock-dialog.ts';
import { earlierWorkText } from './words/earlier-work.ts';
import { enterText } from './words/enter.ts';
import './join.css';

type FoundClassroom = CallResult<'findClassroom'> & { readonly code: string };

/** `first` is the half of a pair who has already given their secret. */
type Step =
  | { readonly ask: 'nothing' }
  | { readonly ask: 'code' }
  | { readonly ask: 'name'; readonly classroom: FoundClassroom; readonly first?: Member }
  | {
      readonly ask: 'secret';
      readonly classroom: FoundClassroom;
      readonly first?: Member;
      readonly learner: Named;
    }
  | { readonly ask: 'earlier-work'; readonly person: Person; readonly offers: readonly EarlierWork[] };

type StepOf<Ask> = Extract<Step, { ask: Ask }>;

/** Joins a class: its code, a name from its list, and that learner's secret. */
@customElement('ap-enter-page')
export class ApEnterPage extends ApElement {
  @property() code = '';
  @state() private step: Step = { ask: 'code' };
  @state() private failure?: { readonly error: unknown };
  @state() private isBusy = false;

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.code) return;
    this.step = { ask: 'nothing' };
    void this.act(() => this.findClassroom(this.code));
  }

  protected override updated(changed: Map<string, unknown>): void {
    if (!changed.has('step') && !this.failure) return;
    // At once: a frame later, selecting would swallow the first digit of the next try.
    const field = this.querySelector<HTMLInputElement>('input.from-card');
    (field ?? this.querySelector('h1'))?.focus();
    if (changed.has('failure')) field?.select();
  }

  override render(): unknown {
    setTitle(t(appText.joinClass));
    const { step } = this;
    if (step.ask === 'nothing') return loading();
    return html`<div class="page ${step.ask === 'name' ? '' : 'narrow'}">
      ${keyed(step, this.renderStep(step))}
    </div>`;
  }

  private renderStep(step: Exclude<Step, { ask: 'nothing' }>): unknown {
    if (step.ask === 'code') return this.renderCode();
    if (step.ask === 'name') return this.renderNames(step);
    if (step.ask === 'secret') return this.renderSecret(step);
    return html`<h1 tabindex="-1">${t(earlierWorkText.title)}</h1>
      <ap-earlier-work
        .learner=${step.person}
        .offers=${step.offers}
        .onDone=${() => arrive(step.person)}
      ></ap-earlier-work>`;
  }

  private renderCode(): unknown {
    return html`<h1 tabindex="-1">${t(appText.joinClass)}</h1>
      <form class="stack" @submit=${this.onSubmit((code) => this.findClassroom(code))}>
        <label class="labelled"
          >${t(enterText.code)}<input
            class="field from-card"
            autocomplete="off"
            autocapitalize="characters"
            autocorrect="off"
            spellcheck="false"
            maxlength="40"
            .value=${this.code}
        /></label>
        <p class="muted small">${t(enterText.codeHelp)}</p>
        ${this.renderFailure()}
        <button class="button primary large" aria-disabled=${this.isBusy}>${t(enterText.next)}</button>
      </form>
      ${this.renderLocalCopies()}`;
  }

  private renderNames({ classroom, first }: StepOf<'name'>): unknown {
    const { compare } = new Intl.Collator(locale.value, { numeric: true });
    const learners = classroom.learners
      .filter(({ id }) => id !== first?.learnerId)
      .sort((one, other) => compare(one.name, other.name));
    const choose = (learner: Named) => () => this.show({ ask: 'secret', classroom, first, learner });
    return html`<div>
        <p class="muted">${classroom.name}</p>
        <h1 tabindex="-1">${first ? t(enterText.whoWith, { name: first.name }) : t(enterText.who)}</h1>
      </div>
      <ul class="plain-list class-names">
        ${learners.map((learner) => html`<li>${button(learner.name, choose(learner))}</li>`)}
      </ul>
      ${this.renderFailure()}
      <div class="row">
        <p class="muted grow">${t(enterText.notListed)}</p>
        ${
          first
            ? button(t(enterText.alone), () => this.act(() => this.join([first])))
            : html`<a class="button quiet" href=${href('enter')}>${t(enterText.otherClass)}</a>`
        }
      </div>`;
  }

  private renderSecret({ classroom, first, learner }: StepOf<'secret'>): unknown {
    const check = async (secret: string, choice?: string): Promise<void> => {
      const member = await signIn(classroom.code, learner.id, secret);
      if (choice === 'pair') this.show({ ask: 'name', classroom, first: member });
      else await this.join(first ? [first, member] : [member]);
    };
    const canPair = !first && classroom.learners.length > 1;
    return html`<div>
        <p class="muted">${classroom.name}</p>
        <h1 tabindex="-1">${t(enterText.hello, { name: learner.name })}</h1>
      </div>
      <form class="stack" @submit=${this.onSubmit(check)}>
        ${secretField(learner.name, false)} ${this.renderFailure()}
        <button class="button primary large" aria-disabled=${this.isBusy}>${t(enterText.start)}</button>
        ${canPair ? html`<button class="button large" value="pair">${icon(UsersRound)}${t(enterText.asPair)}</button>` : nothing}
        ${first && html`<p class="muted small">${t(enterText.pairHelp)}</p>`}
        ${button(t(enterText.notMe), () => this.show({ ask: 'name', classroom, first }), { icon: ArrowLeft, look: 'quiet' })}
      </form>
      ${this.renderLocalCopies()}`;
  }

  private renderFailure(): unknown {
    return html`<div role="alert">${this.failure && notice('error', explainError(this.failure.error))}</div>`;
  }

  /** With the server away, those who have a copy here can still work. */
  private renderLocalCopies(): unknown {
    const copies = listPeople().filter(({ members }) => members);
    if (!(this.failure?.error instanceof ServerAway) || copies.length === 0) return nothing;
    return html`<div class="stack">
      <p>${t(enterText.workMeanwhile)}</p>
      ${personTiles(copies, (person) => showUnlockDialog(person, []))}
    </div>`;
  }

  private onSubmit(use: (typed: string, choice?: string) => Promise<void>): (event: SubmitEvent) => void {
    return (event) => {
      event.preventDefault();
      const typed = (event.target as HTMLElement).querySelector('input')?.value ?? '';
      void this.act(() => use(typed, (event.submitter as HTMLButtonElement | null)?.value));
    };
  }

  private show(step: Step): void {
    this.step = step;
    this.failure = undefined;
  }

  private async act(action: () => Promise<void>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.failure = undefined;
    try {
      await action();
    } catch (error) {
      if (this.step.ask === 'nothing') this.step = { ask: 'code' };
      this.failure = { error };
    }
    this.isBusy = false;
  }

  private async findClassroom(typed: string): Promise<void> {
    const code = plainCode(typed);
    if (code.length !== CLASS_CODE_LENGTH) throw refusal(enterText.codeLength, { count: CLASS_CODE_LENGTH });
    const classroom = { ...(await callServer('findClassroom', { code })), code };
    // Back then leads to the question of the code.
    if (this.isConnected && this.step.ask === 'code') history.pushState(null, '', href('enter', code));
    this.show({ ask: 'name', classroom });
  }

  private async join(members: readonly Member[]): Promise<void> {
    const person = copyOf(members);
    const found = await findEarlierWork(person, currentPerson().id);
    const offers = found.filter((offer) => !wasOffered(offer, person));
    if (offers.length > 0) this.show({ ask: 'earlier-work', person, offers });
    else await arrive(person);
  }
}

/** A learner who makes or ends a pair has no more use for the copy that they were in. It goes once it is sent. */
function arrive(person: Person): Promise<void> {
  const before = currentPerson();
  const isRegrouped = before.members?.some(({ learnerId }) => hasMember(person, learnerId));
  if (isRegrouped && before.id !== person.id) noteDeparture(before.id, { isLeaving: true });
  return switchTo(person, []);
}
