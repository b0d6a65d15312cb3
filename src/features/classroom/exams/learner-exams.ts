import { go } from '../../../platform/ui/address.ts';
import { toast } from '../../../platform/ui/ap-toasts.ts';
import type { Page } from '../../../platform/ui/page.ts';
import { t } from '../../../platform/ui/settings.ts';
import { Observable } from '../../../platform/ui/signal.ts';
import { examIdOf, examPackId, MINUTE_MS, type LearnerExam } from '../api/exams.ts';
import type { ClassroomLink } from '../learner/classroom-link.ts';
import { isAtHome } from '../learner/own-work.ts';
import { sittingText } from './words/sitting.ts';

/** A learner's tests as time goes by. Subscribers hear of news from the server, and of each minute of an open test. */
export class LearnerExams extends Observable {
  /** This computer's own clock may be hours off, and must never shut a learner out. */
  private knowsTime = false;
  private readonly announced = new Set<string>();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(readonly link: ClassroomLink) {
    super();
    link.subscribe(() => this.follow());
    // A beat sets the clock.
    link.live.onMessage(({ type }) => type === 'beat' && this.follow());
  }

  get isPair(): boolean {
    return this.link.members.length > 1;
  }

  /** The newest first. For a pair, those of either. */
  get all(): LearnerExam[] {
    const all = this.link.members.flatMap((member) => this.link.viewOf(member)?.exams ?? []);
    return all.filter(({ id }, index) => all.findIndex((other) => other.id === id) === index);
  }

  find(packId: string | undefined): LearnerExam | undefined {
    return this.all.find(({ id }) => examPackId(id) === packId);
  }

  /** Nothing where it has no closing time, or the server's time is not known. */
  msLeft({ closesAt }: LearnerExam): number | undefined {
    return closesAt === undefined || !this.knowsTime ? undefined : closesAt - this.link.live.now();
  }

  isClosed(exam: LearnerExam): boolean {
    return exam.isClosed || (this.msLeft(exam) ?? Infinity) <= 0;
  }

  /** Gives the page at this address, if it is one of a test. */
  async pageAt([kind, packId = '', stepId]: readonly string[]): Promise<Page | undefined> {
    if ((kind !== 'pack' && kind !== 'lesson') || !examIdOf(packId)) return undefined;
    return (await import('./open-exam.ts')).openExam(this, packId, kind === 'lesson' ? stepId : undefined);
  }

  private follow(): void {
    this.knowsTime ||= this.link.live.status === 'open';
    const open = this.all.filter((exam) => !this.isClosed(exam));
    const waits = open.flatMap((exam) => this.msLeft(exam) ?? []).map((ms) => (ms % MINUTE_MS) + 1);
    clearTimeout(this.timer);
    if (waits.length > 0) this.timer = setTimeout(() => this.follow(), Math.min(...waits));
    for (const exam of open) this.announce(exam);
    this.notify();
  }

  private announce({ id, title, hasBegun }: LearnerExam): void {
    if (hasBegun || this.announced.has(id) || this.link.live.status !== 'open') return;
    this.announced.add(id);
    if (isAtHome() || location.hash.includes(examPackId(id))) return;
    const act = (): void => go('pack', examPackId(id));
    toast(t(sittingText.hasOpened, { title }), { label: t(sittingText.begin), act });
  }
}
