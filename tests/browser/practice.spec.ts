import { expect, test } from './support/lesson.ts';

test.use({ simpleEditor: true });

test('practice is offered at the third failure, leads back, and is passed over by Next', async ({
  lesson,
  playground,
  page,
}) => {
  const offer = playground.link('Practise: Where is the point?');
  await lesson.open('primii-pasi/primul-punct');
  for (const failures of [1, 2, 3]) {
    await expect(offer).toHaveCount(0);
    await lesson.check();
    await page.waitForFunction(
      (count) => document.querySelector('ap-lesson-page').lesson.failures === count,
      failures,
    );
  }
  await expect(offer).toBeInViewport();
  await offer.click();
  await lesson.expectStep('unde-e-punctul');
  await expect(page.getByText('Practice, if you want')).toBeVisible();
  await expect(playground.button('4a / 26')).toBeVisible();
  await expect(playground.link('Back to “Your first point”')).toBeVisible();
  await page.getByRole('radio', { name: /Aprinde\(3, 8\)/ }).check();
  await lesson.pass();
  await expect(playground.link('Back to “Your first point”')).toHaveClass(/primary/);
  await expect(playground.link('Next step')).toHaveCount(0);
  await playground.link('Back to “Your first point”').click();
  await lesson.expectStep('primul-punct');

  await lesson.open('primii-pasi/prima-tasta');
  await lesson.edit({ '// Write the two lines here': 'Aprinde(4, 6); Aprinde(8, 6);' });
  await lesson.pass();
  await expect(playground.link('Practise: Mend the flag')).toBeVisible();
  await playground.link('Next step').click();
  await lesson.expectStep('variabile');
  await expect(playground.button('5 / 26')).toBeVisible();
});
