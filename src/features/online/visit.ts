import { html } from 'lit';
import { Autosave } from '../../platform/storage/autosave.ts';
import { Keeper } from '../../platform/storage/keeper.ts';
import { scratchStore } from '../../platform/storage/store.ts';
import { buildPage, type Page } from '../../platform/ui/page.ts';
import { WorkSession } from '../../workbench/work-session.ts';
import './ap-visit-page.ts';
import type { OfferedGame } from './online.ts';

/** A program to play and look into, on a store that keeps nothing. */
export function visit(
  { title, source: { text, ...surroundings } }: OfferedGame,
  begin?: (session: WorkSession) => unknown,
): Promise<Page> {
  return buildPage(async (own) => {
    const autosave = await Autosave.open(scratchStore(), 'program/visit', {
      name: title,
      content: { source: text },
    });
    const session = own(new WorkSession(autosave, { surroundings, keeper: Keeper.ofText(text) }));
    await begin?.(session);
    return () => html`<ap-visit-page .session=${session}></ap-visit-page>`;
  });
}
