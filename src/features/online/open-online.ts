import { html } from 'lit';
import { appText } from '../../platform/ui/words/app.ts';
import { onlineText } from './words/online.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import { toast } from '../../platform/ui/ap-toasts.ts';
import { address, go, renameAddress } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { plainCode } from '../../platform/plain-text.ts';
import './ap-online-page.ts';
import { askToEnd } from './ask-to-end.ts';
import { gameTitle } from './game-title.ts';
import { HostParticipant } from './host-participant.ts';
import { finishedGame } from './my-games.ts';
import { originOfWork } from './origin.ts';
import { online, type OfferedGame } from './online.ts';
import type { GameOrigin } from './view.ts';
import type { Page } from '../../platform/ui/page.ts';

function invitation(): string {
  const { challenge, room } = online.state;
  if (challenge && !challenge.isMine)
    return t(onlineText.challenged, { ...challenge, title: gameTitle(challenge.title) });
  return room?.players[1]?.presence === 'here' ? t(onlineText.gameIsOn) : '';
}

// A challenge or a guest may come while the user is on another page.
let lastCall = '';
online.subscribe(() => {
  const call = invitation();
  if (call && call !== lastCall && !document.querySelector('ap-online-page'))
    toast(call, { label: t(appText.online), act: () => go('online') });
  lastCall = call;
});

export function reconnect(): void {
  online.connect();
}

function followLink(code: string): void {
  const join = (): void => online.ask({ type: 'join', code });
  if (online.roomCode !== undefined) online.connect();
  if (plainCode(code) === online.roomCode) join();
  else askToEnd(t(onlineText.joinOther), join);
}

export function openOnline(code?: string): Page {
  if (code === undefined) online.connect();
  else {
    renameAddress('online');
    followLink(code.slice(0, 20));
  }
  return { render: () => html`<ap-online-page></ap-online-page>` };
}

/** A page that shows a game's code knows where that came from, and its work does not. */
async function originOfPage(workId: string, game: OfferedGame): Promise<GameOrigin | undefined> {
  const [page, packId = ''] = address.value;
  if (page === 'online' || page === 'rewind') return online.offered?.origin;
  if (page === 'play') return (await finishedGame(packId))?.origin;
  return originOfWork(workId, game.source);
}

export async function playWithFriend(workId: string, game: OfferedGame): Promise<void> {
  const origin = await originOfPage(workId, game);
  askToEnd(t(onlineText.startOther), () => {
    online.host({ ...game, origin });
    go('online');
  });
}

/** The game that this tab hosts. Its code and its recording stay closed while it is on. */
function endedGame(): HostParticipant | undefined {
  const { participant } = online;
  const host = participant instanceof HostParticipant ? participant : undefined;
  if (host ? !host.isOver : online.isPlaying) throw refusal(onlineText.notWhilePlaying);
  return host;
}

export async function openRewind(): Promise<Page> {
  const participant = endedGame();
  const recordedRun = participant?.recordedRun;
  if (!participant || !recordedRun) throw refusal(onlineText.nothingToRewind);
  const { visit } = await import('./visit.ts');
  return visit({ title: participant.room.title, source: recordedRun.source }, (session) =>
    session.debugger.openRun(recordedRun, { go: 'to', step: Number.MAX_SAFE_INTEGER }),
  );
}

/** The program of the room that this tab hosts. A guest's browser never has it. */
export async function openHostedCode(view: string): Promise<Page> {
  const participant = endedGame();
  if (!participant) throw refusal(onlineText.onlyHostHasCode);
  const { openCodeOrCopy } = await import('./open-finished-game.ts');
  return openCodeOrCopy({ title: participant.room.title, source: participant.offered.source }, view);
}
