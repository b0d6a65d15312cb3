import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import type { RoomUpdate, ServerMessage } from '../../../features/classroom/api/messages.ts';
import type { Classroom, Directions, Presence } from '../../../features/classroom/api/model.ts';
import { roomCells } from '../marking/cells.ts';
import type { PackFinder } from '../pack-finder.ts';
import type { ClassStore } from '../store/class-store.ts';
import type { Learner } from '../store/learners.ts';
import { learnerView, openHelp } from './views.ts';

/** One open page. */
export interface Listener {
  readonly openedAt: number;
  /** Two for a pair. */
  readonly personIds: readonly string[];
  send(message: ServerMessage): void;
}

/** One class while the server runs: who is here, and what its teacher's pages have yet to hear. Nothing here is stored. */
export class Room {
  directions: Directions = {};
  private readonly watchers = new Set<Listener>();
  private readonly pages = new Set<Listener>();
  private readonly presences = new Map<string, Presence>();
  private readonly changedAt = new Map<string, number>();
  private readonly viewRevisions = new Map<string, number>();
  /** By learner, the steps whose cells have changed. */
  private readonly unsent = new Map<string, Set<string>>();
  private watchedAt = 0;

  constructor(
    private readonly store: ClassStore,
    private readonly packs: PackFinder,
    readonly id: string,
  ) {}

  get isWatched(): boolean {
    return this.watchers.size > 0;
  }

  watch(watcher: Listener): void {
    this.watchers.add(watcher);
    watcher.send(this.whole());
  }

  enter(page: Listener): void {
    this.pages.add(page);
    for (const id of page.personIds) {
      this.sendView(id, [page]);
      this.touch(id);
    }
  }

  leave(listener: Listener): void {
    if (this.watchers.delete(listener)) this.watchedAt = Date.now();
    if (this.pages.delete(listener)) for (const id of listener.personIds) this.touch(id);
  }

  showPresence(page: Listener, presence: Presence): void {
    for (const id of page.personIds) {
      this.presences.set(id, presence);
      this.touch(id);
    }
  }

  /** The teacher's pages hear of it at the next `flush`. */
  touch(learnerId: string, steps: readonly string[] = []): void {
    if (this.isWatched)
      this.unsent.set(learnerId, new Set([...(this.unsent.get(learnerId) ?? []), ...steps]));
  }

  workChanged(learnerId: string): void {
    this.changedAt.set(learnerId, Date.now());
    this.touch(learnerId);
  }

  /** After a change of one learner's comments, call for help or assigned steps. */
  learnerChanged(learnerId: string): void {
    this.viewRevisions.set(learnerId, (this.viewRevisions.get(learnerId) ?? 0) + 1);
    this.sendView(learnerId, this.pagesOf(learnerId));
    this.touch(learnerId);
  }

  /** After a change of the class's name, list, packs or assignments. */
  rosterChanged(): void {
    const whole = this.isWatched && this.whole();
    for (const watcher of this.watchers) if (whole) watcher.send(whole);
    this.sendViews();
  }

  shelfChanged(): void {
    const waitingGames = this.store.shelf.waitingIn(this.id);
    for (const listener of [...this.watchers, ...this.pages]) listener.send({ type: 'shelf', waitingGames });
  }

  direct(change: Directions): void {
    this.directions = { ...this.directions, ...change };
    this.watchedAt = Date.now();
    for (const watcher of this.watchers) watcher.send({ type: 'directions', directions: this.directions });
    this.sendViews();
  }

  /** Sends what has changed, in one message, and ends directions that have run out. */
  flush(): void {
    this.endOldDirections(Date.now());
    const unsent = [...this.unsent];
    this.unsent.clear();
    const learners = unsent.flatMap(([id, steps]) => {
      const learner = this.store.learners.get(id);
      return learner && !learner.isRemoved ? [this.updateOf(learner, steps)] : [];
    });
    if (learners.length > 0)
      for (const watcher of this.watchers) watcher.send({ type: 'learners', learners });
  }

  private endOldDirections(now: number): void {
    const { attentionSince, destination } = this.directions;
    const isAbandoned = !this.isWatched && now - this.watchedAt > CLASSROOM_LIMITS.unwatchedAttentionMs;
    if (attentionSince !== undefined && (isAbandoned || now - attentionSince > CLASSROOM_LIMITS.attentionMs))
      this.direct({ attentionSince: undefined });
    if (destination && now - destination.at > CLASSROOM_LIMITS.destinationMs)
      this.direct({ destination: undefined });
  }

  private pagesOf(learnerId: string): Listener[] {
    return [...this.pages].filter(({ personIds }) => personIds.includes(learnerId));
  }

  private sendViews(): void {
    for (const page of this.pages) for (const id of page.personIds) this.sendView(id, [page]);
  }

  private sendView(learnerId: string, pages: readonly Listener[]): void {
    const learner = pages.length > 0 ? this.store.learners.get(learnerId) : undefined;
    const view = learner && learnerView(this.store, this.packs, learner, this.directions);
    for (const page of pages) if (view) page.send({ type: 'view', view });
  }

  private whole(): ServerMessage {
    return {
      type: 'room',
      classroom: this.store.classrooms.get(this.id) as Classroom,
      packs: this.store.givenPacks.of(this.id),
      directions: this.directions,
      learners: this.store.learners.presentIn(this.id).map((learner) => this.updateOf(learner)),
      waitingGames: this.store.shelf.waitingIn(this.id),
    };
  }

  private updateOf(learner: Learner, steps?: Iterable<string>): RoomUpdate {
    const { id, name, lastSeenAt, advancedAt } = learner;
    const pages = this.pagesOf(id);
    return {
      learner: {
        ...this.presences.get(id),
        id,
        name,
        lastSeenAt,
        advancedAt,
        hereSince: pages[0]?.openedAt,
        partnerId: pages.at(-1)?.personIds.find((other) => other !== id),
        changedAt: this.changedAt.get(id),
        viewRevision: this.viewRevisions.get(id),
        help: openHelp(learner),
      },
      cells: roomCells(this.store, this.packs, learner, steps),
    };
  }
}
