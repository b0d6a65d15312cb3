import { html } from 'lit';
import { appText } from '../../platform/ui/words/app.ts';
import { onlineText } from './words/online.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import { toast } from '../../platform/ui/ap-toasts.ts';
import { go, renameAddress } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import './ap-online-page.ts';
import { HostParticipant } from './host-participant.ts';
import { online, type OfferedGame } from './online.ts';
import type { Page } from '../../platform/ui/page.ts';

function invitation(): string {
  const { challenge, room } = online.state;
  if (challenge && !challenge.isMine) return t(onlineText.challenged, challenge);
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

export function openOnline(code?: string): Page {
  online.connect();
  if (code !== undefined) {
    renameAddress('online');
    online.ask({ type: 'join', code: code.slice(0, 20) });
  }
  return { render: () => html`<ap-online-page></ap-online-page>` };
}

export function playWithFriend(game: OfferedGame): void {
  online.leaveRoom();
  online.host(game);
  go('online');
}

export async function openRewind(): Promise<Page> {
  const { participant } = online;
  const recordedRun = participant instanceof HostParticipant ? participant.recordedRun : undefined;
  if (!participant || !recordedRun) throw refusal(onlineText.nothingToRewind);
  const { visit } = await import('./visit.ts');
  return visit({ title: participant.room.title, source: recordedRun.source }, (session) =>
    session.debugRun(recordedRun, { go: 'to', step: Number.MAX_SAFE_INTEGER }),
  );
}

/** The program of the room that this tab hosts. A guest's browser never has it. */
export async function openHostedCode(view: string): Promise<Page> {
  const { participant } = online;
  if (!(participant instanceof HostParticipant)) throw refusal(onlineText.onlyHostHasCode);
  const { openCodeOrCopy } = await import('./open-finished-game.ts');
  return openCodeOrCopy({ title: participant.room.title, source: participant.source }, view);
}
