import { expect } from '@playwright/test';

/** In pixels, the furthest that a mark of the grid stands to the side of its step's number. */
function markDrift(page): Promise<number> {
  return page.locator('ap-learner-grid table').evaluate((table) => {
    const middle = (part) => part.getBoundingClientRect().x + part.getBoundingClientRect().width / 2;
    const numberOver = (mark) => table.tHead.rows[0].cells[mark.closest('td').cellIndex].firstElementChild;
    const marks = [...table.querySelectorAll('.cell-mark')];
    if (marks.length === 0) throw new Error('The grid has no marks.');
    return Math.max(...marks.map((mark) => Math.abs(middle(mark) - middle(numberOver(mark)))));
  });
}

/** From the narrowest phone to a wide monitor. */
export async function expectNoDrift(page) {
  const size = page.viewportSize();
  for (const width of [320, 390, 683, 800, 1024, 1366, 1920, 2560]) {
    await page.setViewportSize({ ...size, width });
    expect(await markDrift(page), `at ${width} px`).toBeLessThan(1);
  }
  await page.setViewportSize(size);
}
