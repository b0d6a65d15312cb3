import { html } from 'lit';
import { appText } from '../../platform/ui/words/app.ts';
import { onlineText } from './words/online.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import { Keeper } from '../../platform/storage/keeper.ts';
import { Autosave } from '../../platform/storage/autosave.ts';
import { scratchStore } from '../../platform/storage/store.ts';
import { toast } from '../../platform/ui/ap-toasts.ts';
import { findPack } from '../pack-library/pack-library.ts';
import { go, renameAddress } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { WorkSession } from '../../workbench/work-session.ts';
import './ap-online-page.ts';
import { HostParticipant } from './host-participant.ts';
import { gameOfStep } from './my-games.ts';
import { online, type OfferedGame } from './online.ts';
import { buildPage, type Page } from '../../platform/ui/page.ts';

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

/** A program to play and look into, on a store that keeps nothing. */
function visit(
  { title, source: { text, ...surroundings } }: OfferedGame,
  begin: (session: WorkSession) => unknown,
): Promise<Page> {
  return buildPage(async (own) => {
    await import('./ap-visit-page.ts');
    const autosave = await Autosave.open(scratchStore(), 'program/visit', {
      name: title,
      content: { source: text },
    });
    const session = own(new WorkSession(autosave, { surroundings, keeper: Keeper.ofText(text) }));
    await begin(session);
    return () => html`<ap-visit-page .session=${session}></ap-visit-page>`;
  });
}

export async function openRewind(): Promise<Page> {
  const { participant } = online;
  const recordedRun = participant instanceof HostParticipant ? participant.recordedRun : undefined;
  if (!participant || !recordedRun) throw refusal(onlineText.nothingToRewind);
  return visit({ title: participant.room.title, source: recordedRun.source }, (session) =>
    session.debugRun(recordedRun, { go: 'to', step: Number.MAX_SAFE_INTEGER }),
  );
}

export async function openFinishedGame(packId: string): Promise<Page> {
  const stepId = (await findPack(packId))?.cover.game;
  if (!stepId) throw refusal(appText.noSuchPage);
  return visit(await gameOfStep(packId, stepId), (session) => session.run());
}
