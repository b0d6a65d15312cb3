import { packOfProgress, progressId } from '../../../platform/storage/work.ts';
import { Signal } from '../../../platform/ui/signal.ts';
import { withheldPacks } from '../../pack-library/withheld-packs.ts';
import { ignoreServerFailure } from '../api/call-server.ts';
import type { ClassroomLink } from '../learner/classroom-link.ts';
import { dueWork, toDo, withheldAt, type DueWork } from './due-work.ts';

const TICK_MS = 5000;

/** A learner's assignments, or a pair's, as they were last heard. It has no value until each member's have been. */
export class LearnerAssignments extends Signal<readonly DueWork[] | undefined> {
  private beat?: { readonly there: number; readonly here: number };

  constructor(readonly link: ClassroomLink) {
    super(undefined);
    link.subscribe(() => this.follow());
    link.live.onMessage((message) => {
      if (message.type === 'beat') this.beat = { there: message.now, here: performance.now() };
    });
    setInterval(() => {
      // Asked for again so that it is stored: a reload with no server must still know that the date has passed.
      if (this.follow()) void link.fetchViews().catch(ignoreServerFailure);
    }, TICK_MS);
  }

  get hasWorkToDo(): boolean {
    return toDo(this.value ?? []).length > 0;
  }

  hidesSolution(packId: string, stepId: string): boolean {
    return !this.value || !!withheldAt(this.value, progressId(packId, stepId)).solution;
  }

  /** Never this computer's own date, which may be wrong, or be put forward to see a solution. */
  private get now(): number {
    return this.beat ? this.beat.there + performance.now() - this.beat.here : 0;
  }

  /** Says whether anything has changed. */
  private follow(): boolean {
    const { link } = this;
    const views = link.members.flatMap((member) => link.viewOf(member) ?? []);
    if (views.length < link.members.length) return false;
    const members = views.map(({ learner, assignments = [] }) => ({ name: learner.name, assignments }));
    const all = dueWork(members, this.now);
    if (JSON.stringify(all) === JSON.stringify(this.value)) return false;
    withheldPacks.clear();
    for (const id of new Set(all.flatMap(({ steps }) => steps.map((step) => step.id)))) {
      const { hints, solution } = withheldAt(all, id);
      if (hints || solution) withheldPacks.add(packOfProgress(id));
    }
    this.value = all;
    return true;
  }
}
