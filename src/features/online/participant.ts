import type { Player } from '../../../sandbox/recording.ts';
import { firstUpdate } from '../../runs/live/first-update.ts';
import type { LiveUpdate } from '../../runs/live/protocol.ts';
import { locale } from '../../platform/ui/settings.ts';
import { loadPhrasebook } from './origin.ts';
import type { RoomState, ServerMessage } from './protocol.ts';
import { translateView, translator, type Translate } from './translation.ts';
import { readView, type View } from './view.ts';
import { Runner } from '../../workbench/stage/runner.ts';

/** Each rematch swaps the two, so that they take turns to start. */
export function playerOf(role: 'host' | 'guest', { game }: RoomState): Player {
  return (role === 'host') === (game % 2 === 1) ? 1 : 2;
}

/** The room's two people, player 1 first. */
export function playersInOrder(room: RoomState): RoomState['players'] {
  return playerOf('host', room) === 1 ? room.players : room.players.toReversed();
}

/** One person's place in one game. To the stage it looks like any running program. */
export abstract class Participant extends Runner {
  /** In the reader's language. */
  view: View = readView('');
  /** As the program made it. */
  protected original: View = this.view;
  private translation?: { readonly language: string; translate?: Translate };

  constructor(public room: RoomState) {
    super();
  }

  override get latest(): LiveUpdate {
    return { ...firstUpdate(), ...this.view, lines: [] };
  }

  /** The relay has sent the room's state: on a change, or on a new connection. */
  abstract update(room: RoomState, isNewConnection: boolean): void;

  abstract receive(message: ServerMessage): void;

  /** The game is over for good. */
  abstract leave(): void;

  /** For a change of language. */
  showAgain(): void {
    if (this.original.wordsFrom) this.showView(this.original);
  }

  /** A game that was cut short asks for no more moves. */
  protected showLastView(view: View): void {
    this.showView(
      view.ending
        ? view
        : { ...view, caption: '', question: undefined, awaitsOther: false, ending: 'finished' },
    );
  }

  protected showView(view: View): void {
    const translate = this.translatorFor(view);
    this.original = view;
    this.view = translate ? translateView(view, translate) : view;
    this.status = view.ending ? 'finished' : 'running';
    this.notify();
  }

  /** Until the game's words have been fetched, or if they cannot be, it shows in its own language. */
  private translatorFor({ wordsFrom: origin }: View): Translate | undefined {
    const language = locale.value;
    if (!origin || origin.locale === language) return undefined;
    if (this.translation?.language === language) return this.translation.translate;
    const translation: typeof this.translation = { language };
    this.translation = translation;
    loadPhrasebook(origin, language)
      .then((phrasebook) => {
        const names = this.room.players.map(({ nickname = '' }) => nickname);
        translation.translate = translator(phrasebook, names);
        this.showAgain();
      })
      .catch(console.error);
    return undefined;
  }
}
