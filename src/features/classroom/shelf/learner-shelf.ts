import type { ReactiveControllerHost } from 'lit';
import { go } from '../../../platform/ui/address.ts';
import { toast } from '../../../platform/ui/ap-toasts.ts';
import { NewestAnswer } from '../../../platform/ui/newest-answer.ts';
import { t } from '../../../platform/ui/settings.ts';
import { Signal, watch } from '../../../platform/ui/signal.ts';
import { callServer } from '../api/call-server.ts';
import type { CallInput } from '../api/calls.ts';
import type { ShelfGame } from '../api/shelf.ts';
import type { ClassroomLink } from '../learner/classroom-link.ts';
import { listingOf, type Listing } from './listing.ts';
import { decisionText, shelfText } from './words/shelf.ts';

/** The class's shelf for a learner, or a pair. It is fetched only while something shows it. */
export class LearnerShelf {
  private readonly revision = new Signal(0);

  constructor(private readonly link: ClassroomLink) {
    link.live.onMessage((message) => {
      // A view comes after each break of the link, and when a classmate is renamed or removed.
      if (message.type === 'shelf' || message.type === 'view') this.refresh();
      if (message.type !== 'decided' || message.state === 'waiting') return;
      const show = { label: t(shelfText.see), act: () => go('shelf') };
      toast(t(decisionText[message.state], { title: message.title }), show);
    });
  }

  /** Keeps an element's listing up to date. */
  static follow(host: ReactiveControllerHost, shelf: () => LearnerShelf): NewestAnswer<number, Listing> {
    watch(host, () => shelf().revision);
    return new NewestAnswer(
      host,
      () => shelf().revision.value,
      () => listingOf(shelf().fetch()),
    );
  }

  refresh(): void {
    this.revision.value++;
  }

  /** Whether sending this work from here would give that game a newer version. */
  isFrom({ workId, authors }: ShelfGame, id: string): boolean {
    const { members } = this.link;
    const isAuthor = (learnerId: string): boolean => authors.some((author) => author.id === learnerId);
    return (
      workId === id &&
      authors.length === members.length &&
      members.every(({ learnerId }) => isAuthor(learnerId))
    );
  }

  /** Gives the version's id. */
  async send(game: CallInput<'sendGame'>): Promise<string> {
    const [sender, partner] = this.link.members;
    const { versionId } = await callServer(
      'sendGame',
      { ...game, partnerToken: partner?.token },
      { token: sender?.token },
    );
    this.refresh();
    return versionId;
  }

  async withdraw({ id: gameId }: ShelfGame, versionId?: string): Promise<void> {
    await this.link.call('withdrawGame', { gameId, versionId });
    this.refresh();
  }

  /** A pair sees the games of each as their own. */
  private async fetch(): Promise<ShelfGame[]> {
    const lists = await Promise.all(
      this.link.members.map(({ token }) => callServer('myShelf', {}, { token })),
    );
    const games = new Map<string, ShelfGame>();
    for (const game of lists.flat()) if (!games.get(game.id)?.workId) games.set(game.id, game);
    return [...games.values()];
  }
}
