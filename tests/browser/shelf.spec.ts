import { seedClassroom, signInTeacher } from '../unit/support/class-client.ts';
import { violations } from './support/access-audit.ts';
import { joinClass } from './support/people.ts';
import { expect, test, type Playground } from './support/playground.ts';
import { startServe } from './support/serve.ts';

const gameIn = (colour) => `// By Ana
Mesaj('Hello from Bob');
Aprinde(2, 3, ${colour});
AscultaTaste(() => Aprinde(5, 5, ${colour}));`;

async function look({ page }: Playground, name: string) {
  expect(await violations(page), name).toEqual([]);
}

test('a pair’s game goes to the teacher, onto the shelf, to a stranger, and off again, on plain http', async ({
  playground: pair,
  newProfile,
}) => {
  test.slow();
  const [teacher, classmate, stranger] = [await newProfile(), await newProfile(), await newProfile()];
  await pair.page.addInitScript(
    () => location.host && localStorage.setItem('aprinde.v1.setting.editor', 'plain'),
  );
  const server = await startServe();
  try {
    const site = server.url.replace('127.0.0.1', 'classroom.test');
    const owner = await signInTeacher(server.url, server.key);
    const { id, code, learners } = await seedClassroom(owner, { names: ['Ana', 'Bob', 'Cora'] });
    const offer = pair.page.locator('ap-shelf-offer');
    const title = pair.page.getByRole('textbox', { name: 'The title of your game' });
    const review = () =>
      teacher.page.getByRole('region', { name: 'Waiting for you' }).getByRole('link').click();
    let link = '';

    await test.step('the pair sends it, and the teacher hears of it in the room', async () => {
      await teacher.page.goto(`${site}#/teacher/${server.key}`);
      await teacher.page.getByRole('heading', { name: 'My classes' }).waitFor();
      await teacher.page.goto(`${site}#/room/${id}`);
      await joinClass(pair, site, code, learners[0], learners[1]);
      await pair.open(`${site}#/new`);
      await pair.setText(gameIn('ROSU'));
      await pair.button('Share').click();
      await title.fill('Ana’s <b>dot</b>');
      await look(pair, 'offer');
      await pair.button('Send to my teacher').click();
      await expect(offer).toContainText(/Waiting for approval.*Your teacher has this version/s);
      await title.fill('Not sent');
      await expect(offer).not.toContainText('Your teacher has this version');
      await title.fill('Ana’s <b>dot</b>');
      await teacher.page.getByRole('link', { name: /^Shelf\s*1 game waits/ }).click();
      await expect(teacher.page.getByRole('region', { name: 'Waiting for you' })).toContainText('Ana & Bob');
      await look(teacher, 'waiting');
    });

    await test.step('the teacher plays it, reads it and approves it', async () => {
      await review();
      await teacher.expectLit({ '2,3': 'R' });
      await expect(teacher.page.getByRole('region', { name: 'The game’s code' })).toContainText('// By Ana');
      await look(teacher, 'review');
      await teacher.button('Approve').click();
      await expect(offer.getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
      await expect(offer).toContainText('It will not open at a friend’s home');
      link = await offer.getByRole('textbox').inputValue();
      expect(link).toMatch(/#\/g\/[A-Z]{14}$/);
      await look(pair, 'approved');
    });

    await test.step('a newer version is declined with a word, and the first stays', async () => {
      await pair.page.keyboard.press('Escape');
      await pair.setText(gameIn('VERDE'));
      await pair.button('Share').click();
      await expect(title).toHaveValue('Ana’s <b>dot</b>');
      await pair.button('Send this version').click();
      await review();
      await teacher.expectLit({ '2,3': 'V' });
      await teacher.button('Decline').click();
      await teacher.dialog.getByRole('textbox').fill('Red was easier to see');
      await teacher.dialog.getByRole('button', { name: 'Decline' }).click();
      await expect(offer).toContainText(/On the shelf.*Not approved\s+Red was easier to see/s);
      await pair.page.goto(`${site}#/shelf`);
      await expect(pair.page.getByRole('region', { name: 'The games that you sent' })).toContainText(
        'Red was',
      );
      await look(pair, 'shelf');
    });

    await test.step('a classmate finds it from Home, and a stranger plays it and learns no name', async () => {
      await joinClass(classmate, site, code, learners[2]);
      const way = classmate.page.getByRole('link', { name: /The class’s shelf\s+1 game/ });
      await way.waitFor();
      await look(classmate, 'home');
      await way.click();
      await classmate.link('Ana’s <b>dot</b>').click();
      await expect(classmate.caption).toHaveText('Hello from Bob');

      await stranger.page.goto(link);
      await expect(stranger.status).toHaveText(/The game has the keys/);
      await stranger.page.keyboard.press('a');
      await stranger.expectLit({ '2,3': 'R', '5,5': 'R' });
      await expect(stranger.page.locator('body')).not.toContainText(/Ana|Bob/);
      await expect(stranger.page).toHaveTitle('___’s <b>dot</b> · Aprinde');
    });

    await test.step('the teacher takes it down, and the pair withdraws what is left', async () => {
      await look(teacher, 'teachers-shelf');
      await teacher.button('Take down').click();
      await teacher.dialog.getByRole('button', { name: 'Take down' }).click();
      await expect(pair.page.getByRole('main')).toContainText('Taken down');
      await stranger.page.reload();
      await expect(stranger.page.getByRole('alert')).toContainText('There is no game at this link');
      await pair.button('Withdraw this version').press('Enter');
      await expect(pair.button('Withdraw this version')).toBeHidden();
      await pair.button('Withdraw').press('Enter');
      await expect(teacher.page.getByText('No learner has sent a game yet')).toBeVisible();
    });
  } finally {
    await server.close();
  }
});
