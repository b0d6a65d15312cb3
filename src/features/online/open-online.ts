import { html } from 'lit';
import { appText } from '../../platform/ui/words/app.ts';
import { onlineText } from './words/online.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import { Autosave } from '../../platform/storage/autosave.ts';
import { scratchStore } from '../../platform/storage/store.ts';
import { toast } from '../../platform/ui/ap-toasts.ts';
import { findPack } from '../pack-library/pack-library.ts';
import { go, renameAddress } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { WorkSession } from '../../workbench/work-session.ts';
import './ap-online-page.ts';
import { HostSeat } from './host-seat.ts';
import { gameOfStep } from './my-games.ts';
import { online, type OfferedGame } from './online.ts';

type Page = () => unknown;

// A challenge or a guest may come while the user is on another page.
let lastCall = '';
online.subscribe(() => {
  const { challenge, room } = online.state;
  const call =
    challenge && !challenge.isMine
      ? t(onlineText.challenged, challenge)
      : room?.players[1]?.presence === 'here'
        ? t(onlineText.gameIsOn)
        : '';
  if (call && call !== lastCall && !document.querySelector('ap-online-page'))
    toast(call, { label: t(appText.online), act: () => go('online') });
  lastCall = call;
});

export function openOnline(code?: string): Page {
  online.connect();
  if (code !== undefined) {
    renameAddress('online');
    online.ask({ type: 'join', code: code.slice(0, 20) });
  }
  return () => html`<ap-online-page></ap-online-page>`;
}

export function playWithFriend(game: OfferedGame): void {
  online.leaveRoom();
  online.host(game);
  go('online');
}

/** A program to play and look into, on a store that keeps nothing. */
async function visit({
  title,
  source: { text, ...surroundings },
}: OfferedGame): Promise<[WorkSession, Page]> {
  await import('./ap-visit-page.ts');
  const session = new WorkSession(
    await Autosave.open(scratchStore(), 'program/visit', { name: title, content: { source: text } }),
    undefined,
    surroundings,
  );
  return [session, () => html`<ap-visit-page .session=${session}></ap-visit-page>`];
}

export async function openRewind(): Promise<Page> {
  const { seat } = online;
  const tape = seat instanceof HostSeat ? seat.tape : undefined;
  if (!seat || !tape) throw refusal(onlineText.nothingToRewind);
  const [session, page] = await visit({ title: seat.room.title, source: tape.source });
  await session.debugTape(tape, { go: 'to', step: Number.MAX_SAFE_INTEGER });
  return page;
}

export async function openFinishedGame(packId: string): Promise<Page> {
  const stepId = (await findPack(packId))?.cover.game;
  if (!stepId) throw refusal(appText.noSuchPage);
  const [session, page] = await visit(await gameOfStep(packId, stepId));
  session.run();
  return page;
}
