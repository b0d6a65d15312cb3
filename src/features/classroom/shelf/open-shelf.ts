import { html } from 'lit';
import { LibraryBig } from 'lucide';
import { mapField } from '../../../maps/map-field.ts';
import { contentOf } from '../../../platform/storage/content-field.ts';
import { personAtLoad } from '../../../platform/storage/people.ts';
import { href } from '../../../platform/ui/address.ts';
import type { Page } from '../../../platform/ui/page.ts';
import { emptyState } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { appText } from '../../../platform/ui/words/app.ts';
import { EMPTY_TABLE } from '../../../steps/class-table/model/table.ts';
import { tableField } from '../../../steps/class-table/table-field.ts';
import { openGame } from '../../programs/open-game.ts';
import { CallRefusal } from '../api/call-refusal.ts';
import { callServer } from '../api/call-server.ts';
import { GAME_PATH, type GameProgram } from '../api/shelf.ts';
import { shelfText } from './words/shelf.ts';

/** A classmate gets it with its names. */
async function fetchGame(gameId: string): Promise<GameProgram> {
  const token = personAtLoad().members?.[0]?.token;
  try {
    if (token) return await callServer('classmatesGame', { gameId }, { token });
  } catch (error) {
    if (!(error instanceof CallRefusal)) throw error;
  }
  return callServer('linkedGame', { gameId });
}

/** A short link. */
export async function openShelfGame(gameId = '', view?: string): Promise<Page> {
  const { title, source } = await fetchGame(gameId);
  // Pseudo-code opens only in a project, which is known by its table.
  const table = source.language === 'pseudo' ? tableField.write(EMPTY_TABLE) : {};
  const content = contentOf({ source: source.text }, mapField.write(source.map), table);
  return openGame({ name: title, content }, [GAME_PATH, gameId], view);
}

/** `#/shelf`, for someone who is in no class. */
export function joinFirstPage(): Page {
  const join = (): unknown =>
    html`<a class="button primary" href=${href('enter')}>${t(appText.joinClass)}</a>`;
  return { render: () => emptyState(LibraryBig, t(shelfText.joinFirst), join()) };
}
