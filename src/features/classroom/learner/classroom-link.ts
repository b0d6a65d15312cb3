import type { Member } from '../../../platform/storage/people.ts';
import type { Store } from '../../../platform/storage/store.ts';
import { locale } from '../../../platform/ui/settings.ts';
import { Observable } from '../../../platform/ui/signal.ts';
import { callServer } from '../api/call-server.ts';
import type { CallInput, CallName } from '../api/calls.ts';
import { LiveLink } from '../api/live-link.ts';
import type { Comment, Directions, HelpRequest, LearnerView } from '../api/model.ts';
import { startSync, type Sync } from '../sync/sync.ts';

const VIEWS_NOTE = 'classroom/views';

/** What ties a learner's page, or a pair's, to their class. Subscribers hear of each change in what it knows. */
export class ClassroomLink extends Observable {
  readonly live: LiveLink;
  readonly sync: Sync;
  /** What was last heard, on an earlier visit, is there. */
  readonly recalled: Promise<void>;
  /** None while the link is down: nobody could then end them. */
  directions: Directions = {};
  private views: Readonly<Record<string, LearnerView>> = {};

  constructor(
    readonly store: Store,
    readonly members: readonly Member[],
  ) {
    super();
    const tokens = Object.fromEntries(members.map(({ learnerId, token }) => [learnerId, token]));
    this.live = new LiveLink({ tokens: Object.values(tokens) });
    this.sync = startSync({ store, tokens, locale: () => locale.value, link: this.live });
    this.live.onMessage((message) => message.type === 'view' && this.take(message.view));
    this.live.subscribe(() => {
      this.directions = {};
      this.notify();
    });
    this.recalled = store.getNote<typeof this.views>(VIEWS_NOTE).then((views) => {
      this.views = { ...views, ...this.views };
      this.notify();
    });
  }

  /** For what a pair has in common. */
  get view(): LearnerView | undefined {
    return Object.values(this.views)[0];
  }

  /** Oldest first. */
  get comments(): Comment[] {
    const all = Object.values(this.views).flatMap(({ comments }) => comments);
    return [...new Map(all.map((comment) => [comment.id, comment])).values()].sort((a, b) => a.at - b.at);
  }

  get help(): HelpRequest | undefined {
    return Object.values(this.views).find(({ help }) => help)?.help;
  }

  viewOf({ learnerId }: Member): LearnerView | undefined {
    return this.views[learnerId];
  }

  /** Makes one call for each member. */
  async call<Name extends CallName>(
    name: Name,
    input: CallInput<Name>,
    members = this.members,
  ): Promise<void> {
    await Promise.all(members.map(({ token }) => callServer(name, input, { token })));
  }

  /** The members whose own work this is, as it stands. */
  async ownersOf(workId: string): Promise<Member[]> {
    const ids = await this.sync.ownersOf(workId);
    return this.members.filter(({ learnerId }) => ids.includes(learnerId));
  }

  /** For when the live link has not told yet. */
  async fetchViews(): Promise<void> {
    for (const { token } of this.members) this.take(await callServer('myClassroom', {}, { token }));
  }

  private take(view: LearnerView): void {
    const { attentionSince, destination } = view;
    if (this.live.status === 'open') this.directions = { attentionSince, destination };
    this.views = { ...this.views, [view.learner.id]: view };
    this.notify();
    void this.recalled.then(() => this.store.setNote(VIEWS_NOTE, this.views));
  }
}
