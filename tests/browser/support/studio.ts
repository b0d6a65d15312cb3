import { expect } from './playground.ts';

export const box = (page, name) => page.getByRole('textbox', { name, exact: true });
export const openTab = (page, name) => page.getByRole('tab', { name, exact: true }).click();

export async function paste(page, text) {
  const editor = page.locator('ap-file-editor :not([data-hand-over]) > .code-frame').getByRole('textbox');
  await editor.press('ControlOrMeta+a');
  await editor.evaluate((field, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
  await expect.poll(() => page.locator('ap-file-editor').evaluate((host) => host.text)).toBe(text);
}

export async function writeStep(teacher, title, task, solution) {
  const { page } = teacher;
  await box(page, 'Title of the step').fill(title);
  await box(page, 'What the learner has to do').fill(task);
  await openTab(page, 'Solution and checks');
  await paste(page, solution);
  await teacher.run();
}

export async function mark(teacher, number) {
  await teacher.button('Mark this moment').click();
  await expect(teacher.page.getByRole('group', { name: `Check ${number}` })).toBeVisible();
}

export async function startPack(teacher, title, site = '') {
  await teacher.page.goto(`${site}#/`);
  await teacher.link('For teachers').click();
  await teacher.button('New pack').click();
  await box(teacher.page, 'Title of the pack').fill(title);
  await teacher.link('Go to the first step').click();
}
