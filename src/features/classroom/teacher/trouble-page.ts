import { html, nothing } from 'lit';
import { CircleAlert, DatabaseZap, KeyRound, School, ServerOff } from 'lucide';
import { address, href, setTitle, shownAddress } from '../../../platform/ui/address.ts';
import type { Page } from '../../../platform/ui/page.ts';
import { button, emptyState } from '../../../platform/ui/parts.ts';
import { t, tell } from '../../../platform/ui/settings.ts';
import { hasRelay } from '../../online/has-relay.ts';
import { CallRefusal } from '../api/call-refusal.ts';
import { callServer, ServerAway } from '../api/call-server.ts';
import { teacherToken } from './sign-in.ts';
import './teacher.css';
import { accountText } from './words/account.ts';
import { classroomsText } from './words/classrooms.ts';

/** Opens a route without showing its address, which may hold a key. With no parts, opens the shown address again. */
export function openUnseen(parts: readonly string[] = shownAddress()): void {
  address.value = [...parts];
}

function signInWithPasted(event: SubmitEvent): void {
  event.preventDefault();
  const pasted = (event.currentTarget as HTMLElement).querySelector('input')?.value ?? '';
  const key = /#\/teacher\/(\w+)/.exec(pasted)?.[1] ?? pasted.replace(/\W/g, '');
  if (key) openUnseen(['teacher', key]);
}

function page(view: () => unknown): Page {
  const render = (): unknown => {
    setTitle(t(classroomsText.myClassrooms));
    return html`<h1 class="for-readers">${t(classroomsText.myClassrooms)}</h1>
      ${view()}`;
  };
  return { render };
}

function signInPage(reason?: () => string): Page {
  const form = (): unknown =>
    html`<form class="stack teacher-sign-in" @submit=${signInWithPasted}>
      <label class="labelled"
        >${t(accountText.pasteLink)}<input class="field" type="password" autocomplete="off" required
      /></label>
      <button class="button primary">${t(accountText.signIn)}</button>
      ${reason && teacherToken() ? html`<a class="button" href=${href('teacher')} @click=${() => openUnseen(['teacher'])}>${t(classroomsText.myClassrooms)}</a>` : nothing}
    </form>`;
  return page(() => emptyState(KeyRound, reason?.() ?? t(accountText.signInHelp), form()));
}

/** Says why a teacher's page could not be opened, and offers a way on. Any other error is thrown again. */
export async function troublePage(error: unknown, retry: () => void = () => openUnseen()): Promise<Page> {
  const again = (): unknown => button(t(accountText.tryAgain), () => retry(), { look: 'primary' });
  if (error instanceof ServerAway) {
    if (await hasRelay().catch(() => true))
      return page(() => emptyState(ServerOff, t(accountText.away), again()));
    return staticHostPage();
  }
  if (!(error instanceof CallRefusal)) throw error;
  if (error.code === 'signed-out')
    return signInPage(() => `${t(accountText.ended)} ${t(accountText.signInHelp)}`);
  if (error.code === 'forbidden') return signInPage(() => tell(error.phrase));
  if (error.code !== 'not-found')
    return page(() =>
      emptyState(error.code === 'storage' ? DatabaseZap : CircleAlert, tell(error.phrase), again()),
    );
  return page(() =>
    emptyState(
      School,
      t(classroomsText.noSuchClassroom),
      html`<a class="button primary" href=${href('teacher')}>${t(classroomsText.myClassrooms)}</a>`,
    ),
  );
}

function staticHostPage(): Page {
  return page(() =>
    emptyState(
      School,
      t(accountText.staticHost),
      html`<a class="button primary" href=${href('class')}>${t(accountText.fromFiles)}</a>`,
    ),
  );
}

/** Asks for the teacher's link, where a link could work. */
export async function signedOutPage(): Promise<Page> {
  if (!(await hasRelay().catch(() => true))) return staticHostPage();
  return callServer('serverInfo', {}).then(() => signInPage(), troublePage);
}

/** Opens a page that only a teacher may see, or says why it cannot be. */
export function forTeacher(open: () => Promise<Page>): Promise<Page> {
  return teacherToken() ? open().catch(troublePage) : signedOutPage();
}
