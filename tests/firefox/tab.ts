import { By, Key, type WebDriver } from 'selenium-webdriver';
import { expect } from 'vitest';
import { screenToRows } from '../../sandbox/screen.ts';

const LEDS = 'ap-stage ap-led-screen';

/** One tab of the site, in English, as a learner works it. */
export class Tab {
  constructor(readonly driver: WebDriver) {}

  evaluate(script, ...values) {
    return this.driver.executeScript(script, ...values);
  }

  /** Runs a function in the page, on the first element that fits. */
  read(selector: string, script, value?) {
    return this.evaluate(
      `return (${script})(document.querySelector(arguments[0]), arguments[1])`,
      selector,
      value,
    );
  }

  /** Sets the size of the page, which is the window less its bars. */
  async resize(width: number, height: number) {
    const bars = await this.evaluate(() => outerHeight - innerHeight);
    await this.driver
      .manage()
      .window()
      .setRect({ width, height: height + bars });
  }

  expectWords(selector: string, words: string | RegExp) {
    const read = () => this.read(selector, (element) => element.textContent.replace(/\s+/g, ' '));
    return expect.poll(read).toMatch(words);
  }

  /** Clicks the first such element that is in sight, once there is one and nothing covers it. */
  click(locator: By) {
    const clickShown = async () => {
      for (const element of await this.driver.findElements(locator))
        if (await element.isDisplayed()) return element.click().then(() => true);
      return `Nothing in sight is ${locator}`;
    };
    return expect.poll(clickShown).toBe(true);
  }

  press(name: string) {
    return this.click(By.xpath(`//button[normalize-space()="${name}" or @aria-label="${name}"]`));
  }

  type(...keys: string[]) {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  text() {
    return this.read('ap-code-editor', (host) => host.session.editor?.text);
  }

  async focusEditor() {
    await expect.poll(() => this.text()).toBeTypeOf('string');
    await this.click(By.css('ap-code-editor .monaco-editor'));
  }

  /** Types one line over the whole program. */
  async write(line: string) {
    await this.focusEditor();
    const modifier = process.platform === 'darwin' ? Key.META : Key.CONTROL;
    await this.driver.actions().keyDown(modifier).sendKeys('a').keyUp(modifier).perform();
    await this.type(line);
    await expect.poll(() => this.text()).toBe(line);
  }

  /** Runs a program that listens to keys, and waits until it does. */
  async play() {
    await this.press('Run');
    await this.expectWords('.stage-status', 'The game has the keys');
  }

  /** The sign of a point's colour, as `R` for red. */
  expectPoint(x: number, y: number, sign: string) {
    const read = async () => {
      const screen = await this.read(LEDS, ({ screen }) => ({ ...screen, points: [...screen.points] }));
      return screenToRows({ ...screen, points: Uint8Array.from(screen.points) }).at(-y)[x - 1];
    };
    return expect.poll(read).toBe(sign);
  }

  async clickPoint(x: number, y: number) {
    const place = await this.read(LEDS, (leds, point) => leds.positionOf(point), { x, y });
    await this.clickAt(place.x, place.y);
  }

  clickAt(x: number, y: number) {
    return this.driver
      .actions()
      .move({ x: Math.round(x), y: Math.round(y) })
      .click()
      .perform();
  }
}
