import { expect, type Locator } from '@playwright/test';

/** Where a part lies in the window. An editor may replace a line between its being found and measured. */
export async function boxOf(part: Locator) {
  let box;
  await expect.poll(async () => (box = await part.boundingBox())).not.toBeNull();
  return box;
}

/** Brings an LED screen into view, and gives the centre of a lamp. A new screen has no size until its first frame. */
export async function lampPlace(leds: Locator, x: number, y: number): Promise<[number, number]> {
  await expect(leds.locator('canvas')).not.toHaveAttribute('width', '0');
  await leds.scrollIntoViewIfNeeded();
  const place = await leds.evaluate((screen, point) => screen.positionOf(point), { x, y });
  return [place.x, place.y];
}
