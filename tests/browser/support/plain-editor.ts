import type { Page } from '@playwright/test';

/** The numbers of the lines on which a kind of mark is drawn, in the simple editor. */
export function markedLines(page: Page, mark: string) {
  return page.locator(mark).evaluateAll((marks) => {
    const numbers = [...document.querySelectorAll('.cm-lineNumbers .cm-gutterElement')];
    return marks.map((each) => {
      const middle = each.getBoundingClientRect().top + 8;
      return Number(numbers.find((number) => number.getBoundingClientRect().bottom > middle)?.textContent);
    });
  });
}
