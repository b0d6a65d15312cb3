import { expect, test as base, type Playground } from './playground.ts';
import { lampPlace } from './places.ts';

export { expect };

/** The lesson pages of one tab. */
export class Lesson {
  constructor(readonly playground: Playground) {}

  get page() {
    return this.playground.page;
  }

  get title() {
    return this.page.locator('ap-lesson-text h1');
  }

  get verdict() {
    return this.page.locator('ap-lesson-text').getByRole('status');
  }

  get hints() {
    return this.page.locator('ap-lesson-text .hints .notice');
  }

  /** The titles of the steps that a pack's page marks as passed. */
  get passedSteps() {
    return this.page.locator('.step-list li:has(.passed) b');
  }

  /** Goes to `pack/step`. The page of the step before stays up while the next one loads. */
  async open(path: string) {
    await this.page.goto(`#/lesson/${path}`);
    await this.expectStep(path.split('/')[1]);
  }

  expectStep(id: string) {
    const shown = () => this.page.evaluate(() => document.querySelector('ap-lesson-page')?.lesson.step.id);
    return expect.poll(shown).toBe(id);
  }

  check() {
    return this.playground.button('Check').click();
  }

  async pass() {
    await this.check();
    await expect(this.verdict.getByRole('heading')).toBeVisible({ timeout: 90_000 });
    await expect(this.verdict).toContainText('Well done');
  }

  async passAndGoOn(nextStep: string) {
    await this.pass();
    await this.playground.link('Next step').click();
    await this.expectStep(nextStep);
  }

  /** Replaces the first occurrence of each key by its value, in the program as it stands. */
  async edit(changes: Record<string, string>) {
    await this.playground.editor.waitFor({ state: 'attached' });
    let text = await this.playground.text();
    for (const [before, after] of Object.entries(changes)) {
      expect(text).toContain(before);
      text = text.replace(before, after);
    }
    await this.playground.setText(text);
  }

  /** Clicks points, written as `3,4 5,6`, in the painter. */
  async paint(colour: string, points: string) {
    await this.page.getByRole('radio', { name: colour, exact: true }).click();
    const leds = this.page.locator('ap-screen-painter ap-led-screen');
    for (const [x, y] of points.split(' ').map((point) => point.split(',').map(Number)))
      await this.page.mouse.click(...(await lampPlace(leds, x, y)));
  }

  /** One variable, key, action or function of the design, such as `Variable 2`. */
  row(name: string) {
    return this.page.getByRole('group', { name, exact: true });
  }

  async fill(row: string, fields: Record<string, string>) {
    for (const [name, text] of Object.entries(fields))
      await this.row(row).getByRole('textbox', { name, exact: true }).fill(text);
  }
}

export const test = base.extend<{ lesson: Lesson }>({
  lesson: ({ playground }, use) => use(new Lesson(playground)),
});
