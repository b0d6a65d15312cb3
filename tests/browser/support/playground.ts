import { readFile } from 'node:fs/promises';
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { screenToRows } from '../../../sandbox/screen.ts';
import { watchForTrouble } from './trouble.ts';
import { lampPlace } from './places.ts';

export { expect };

/** One tab of the site, in English, as a learner works it. */
export class Playground {
  constructor(readonly page: Page) {}

  /** The editor that the settings ask for. It waits out a hand-over, which would swap the element under a test. */
  get editor() {
    return this.page.locator(':not([data-hand-over]) > .code-frame').locator(this.anyEditor);
  }

  /** Also the simple editor while it stands in for Monaco. */
  get anyEditor() {
    return this.page.getByRole('textbox', { name: /^The program\./ });
  }

  get game() {
    return this.page.getByRole('application', { name: 'The game' });
  }

  get status() {
    return this.page.locator('ap-stage').getByRole('status');
  }

  get caption() {
    return this.page.locator('ap-stage .caption');
  }

  get console() {
    return this.page.getByRole('log', { name: 'Console' });
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  get toast() {
    return this.page.locator('ap-toasts').getByRole('status');
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  link(name: string) {
    return this.page.getByRole('link', { name, exact: true });
  }

  /** Goes to an address that has an editor, and waits for it. */
  async open(address = '#/new') {
    await this.page.goto(address);
    await this.editor.waitFor({ state: 'attached' });
  }

  /** The same for a game that runs at once. Monaco would wait for as long as that has the keys. */
  async openRunning(address: string) {
    await this.page.goto(address);
    await expect(this.game).toBeFocused();
    await this.game.blur();
    await this.editor.waitFor({ state: 'attached' });
    await this.game.focus();
  }

  /** Pastes over everything. Typing would indent. */
  async setText(text: string, editor = this.editor) {
    await editor.press('ControlOrMeta+a');
    await editor.evaluate((field, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    }, text);
    await this.expectText(text.replaceAll('\r\n', '\n'));
  }

  /** Asks the editor, because the page holds only the lines in view. */
  text(): Promise<string | undefined> {
    return this.page.locator('ap-code-editor').evaluate((host) => host.session.editor?.text);
  }

  expectText(text: string) {
    return expect.poll(() => this.text()).toBe(text);
  }

  /** Runs the given program, or else the one in the editor. */
  async run(text?: string) {
    if (text !== undefined) await this.setText(text);
    await this.button('Run').click();
  }

  /** Runs a program that listens to keys, and waits until it does. */
  async play(text?: string) {
    await this.run(text);
    await expect(this.status).toHaveText(/The game has the keys/);
  }

  stop() {
    return this.button('Stop').click();
  }

  async useTool(name: string) {
    await this.button('More tools').click();
    await this.page.getByRole('group', { name: 'More tools' }).getByRole('button', { name }).click();
  }

  /** The LED screen as text, top row first. */
  async rows(leds = this.leds) {
    const screen = await leds.evaluate(({ screen }) => ({ ...screen, points: [...screen.points] }));
    return screenToRows({ ...screen, points: Uint8Array.from(screen.points) });
  }

  expectRows(rows: readonly string[]) {
    return expect.poll(() => this.rows()).toEqual(rows);
  }

  /** The lit points with their signs, as in `{ '3,4': 'R' }`. */
  async lit(): Promise<Record<string, string>> {
    const rows = await this.rows();
    const points = rows.flatMap((row, down) =>
      [...row].map((sign, across) => [`${across + 1},${rows.length - down}`, sign]),
    );
    return Object.fromEntries(points.filter(([, sign]) => sign !== '.'));
  }

  expectLit(points: Record<string, string>) {
    return expect.poll(() => this.lit()).toEqual(points);
  }

  async clickPoint(x: number, y: number, leds = this.leds) {
    await this.page.mouse.click(...(await lampPlace(leds, x, y)));
  }

  /** The file that an action downloads. */
  async download(action: () => Promise<unknown>) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), action()]);
    return { name: file.suggestedFilename(), buffer: await readFile(await file.path()) };
  }

  /** Answers the file chooser that an action opens. */
  async chooseFile(file: { name: string; buffer: Buffer }, action: () => Promise<unknown>) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), action()]);
    await chooser.setFiles({ ...file, mimeType: 'application/octet-stream' });
  }

  private get leds() {
    return this.page.locator('ap-stage ap-led-screen');
  }
}

/** Chooses the simple editor in every page of a profile that has no choice yet. */
function preferSimpleEditor(context: BrowserContext) {
  return context.addInitScript((key) => {
    if (location.host && !localStorage.getItem(key)) localStorage.setItem(key, 'plain');
  }, 'aprinde.v1.setting.editor');
}

interface Fixtures {
  /** An option for tests of other things than the editor: starting Monaco costs more than most of them. */
  simpleEditor: boolean;
  /** Every tab's uncaught errors, breaches of the content policy, and requests to other origins. Any that is left fails the test. */
  pageErrors: string[];
  playground: Playground;
  /** Opens another tab of the same browser profile. */
  newTab: () => Promise<Playground>;
  /** Opens a tab that shares no storage with the others, as on another computer. */
  newProfile: () => Promise<Playground>;
}

export const test = base.extend<Fixtures>({
  simpleEditor: [false, { option: true }],
  context: async ({ context, simpleEditor }, use) => {
    if (simpleEditor) await preferSimpleEditor(context);
    await use(context);
  },
  pageErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      await watchForTrouble(context, errors);
      await use(errors);
      expect(errors, 'errors, policy violations and requests to other origins').toEqual([]);
    },
    { auto: true },
  ],
  playground: ({ page }, use) => use(new Playground(page)),
  newTab: ({ context }, use) => use(async () => new Playground(await context.newPage())),
  newProfile: async ({ browser, pageErrors, simpleEditor }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      await watchForTrouble(context, pageErrors);
      if (simpleEditor) await preferSimpleEditor(context);
      return new Playground(await context.newPage());
    });
    for (const context of contexts) await context.close();
  },
});
