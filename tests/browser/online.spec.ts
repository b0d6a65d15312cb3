import { fileURLToPath } from 'node:url';
import { startSiteServer } from '../../src/server/site-server.ts';
import { listenTo } from './support/hearing.ts';
import { expect, test } from './support/playground.ts';
import { startStaticHost } from './support/static-host.ts';

/** A name that is not this computer's own makes the page an insecure one, as on a school's network. */
const SCHOOL = 'classroom.test';
const ROOT = fileURLToPath(new URL('../../dist', import.meta.url));

let site;
let address;

test.beforeEach(async () => {
  site = await startSiteServer({ root: ROOT, host: '127.0.0.1', port: 0 });
  address = site.url.replace('127.0.0.1', SCHOOL);
});
test.afterEach(() => site.close());

async function enter(player, nickname, seesLobby = true) {
  await player.page.goto(`${address}#/online`);
  await player.page.getByLabel('Your nickname').fill(nickname);
  await player.page.getByLabel('The class’s code').fill('class 7b');
  await player.button('Enter the lobby').click();
  if (seesLobby) await expect(player.page.getByRole('heading', { name: 'Lobby CLASS7B' })).toBeVisible();
}

async function meet(host, guest, game) {
  await enter(host, '<i>Red</i>');
  await enter(guest, 'Blue');
  const offered = host.page.getByLabel('The game that I offer');
  await expect(offered).toHaveValue('arcade');
  await expect(offered.locator('[value="x-si-0"]')).toHaveCount(0);
  await offered.selectOption(game);
  await host.button('Challenge').click();
  await expect(guest.page.getByText('<i>Red</i> challenges you')).toBeVisible();
  await guest.button('Accept').click();
}

test('the play page of a game for two invites a friend', async ({ playground: host, newProfile }) => {
  await host.page.goto(`${address}#/gallery/sarpe`);
  await expect(host.link('See the code')).toBeVisible();
  await expect(host.button('Play with a friend')).toBeHidden();
  await host.page.goto(`${address}#/gallery/pong`);
  // A finger gets no tooltip, so a phone shows the words.
  await host.page.setViewportSize({ width: 390, height: 844 });
  expect((await host.page.getByText('Play with a friend').boundingBox()).width).toBeGreaterThan(50);
  await host.button('Play with a friend').click();
  const guest = await newProfile();
  await guest.page.goto(await host.page.getByLabel('The link', { exact: true }).inputValue());
  for (const player of [host, guest]) await expect(player.game).toBeVisible();
  await expect(guest.page.getByRole('heading', { level: 1 })).toHaveText('Pong');
});

test('two learners meet in the lobby and play morpion to the end, across a reload of each', async ({
  playground: host,
  newProfile,
}) => {
  const [guest, watcher] = [await newProfile(), await newProfile()];
  await meet(host, guest, 'morpion');
  expect(await host.page.evaluate(() => isSecureContext)).toBe(false);
  const cell = (player, x, y) => expect.poll(async () => (await player.lit())[`${x},${y}`]);
  const play = async (player, x, y, sign) => {
    await cell(player, 1, 4).toBeDefined();
    await player.clickPoint(x, y);
    for (const other of [host, guest]) await cell(other, x, y).toBe(sign);
  };
  await play(host, 2, 9, 'A');
  await play(guest, 2, 6, 'V');
  await guest.clickPoint(8, 3);
  await host.page.reload();
  await play(host, 5, 9, 'A');
  await guest.page.reload();
  await play(guest, 5, 6, 'V');

  await enter(watcher, 'Green');
  await watcher.button('Watch').first().click();
  await play(host, 8, 9, 'A');
  await expect(guest.caption).toContainText('X');
  const end = await host.rows();
  expect(end[7]).not.toContain('V');
  await watcher.expectRows(end);
  await watcher.page.evaluate(() => localStorage.setItem('aprinde.v1.setting.language', 'fr'));
  await watcher.page.reload();
  await expect(watcher.page.getByRole('heading', { level: 1 })).toHaveText('Le morpion en ligne');

  // The guest starts the rematch, with X.
  await guest.button('Rematch').click();
  await host.button('Rematch').click();
  for (const player of [host, guest]) await cell(player, 2, 9).toBeUndefined();
  await expect(guest.caption).toHaveText('You are X. Your move!');
  await play(guest, 5, 6, 'A');
  await play(host, 2, 9, 'V');

  await host.button('Leave the game').click();
  await host.button('End it, to look back').click();
  await expect(guest.page.getByText('The other player has left the game.')).toBeVisible();
  await expect(guest.page.getByText('Your move!')).toHaveCount(0);
  await host.button('Rewind the game').click();
  await expect(host.page.locator('.timeline .mark')).toHaveCount(2);
  await host.page.goBack();
  await expect(guest.link('See the code')).toHaveCount(0);
  await host.link('See the code').click();
  await expect.poll(() => host.text()).toMatch(/\S/);
  await host.page.goBack();
  await host.button('Back').click();
  await expect(host.page.getByLabel('The game that I offer')).toHaveValue('morpion');

  // The guest still looks at the last screen.
  await host.button('Challenge').first().click();
  await expect(guest.page.getByText('<i>Red</i> challenges you')).toBeVisible();
});

test("in a round of Citadelles, the guest's socket never carries the host's hand", async ({
  playground: host,
  newProfile,
}) => {
  const guest = await newProfile();
  const views = [];
  guest.page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      expect(payload).not.toContain('METHOD');
      const { view } = JSON.parse(payload);
      if (view) views.push(JSON.parse(view));
    }),
  );
  await meet(host, guest, 'citadelles');
  const choices = (player) => player.page.locator('[data-choice]');
  const secrets = () =>
    host.page
      .locator('ap-room')
      .evaluate(({ participant }) => participant.game.latest.cards.filter(({ player }) => player === 1));
  const turn = () => host.page.locator('ap-room').evaluate(({ participant }) => participant.game.latest.turn);

  await expect.poll(async () => (await secrets()).length).toBeGreaterThan(0);
  const dealt = (await secrets()).flatMap(({ cards }) => cards.map(({ name }) => name));
  expect(dealt.length).toBeGreaterThanOrEqual(4);
  await expect.poll(() => views.length).toBeGreaterThan(0);
  // The guest may hold a card of the same name, so its own rows are set aside.
  const { cards, ...rest } = views.at(-1);
  const notItsOwn = JSON.stringify([rest, cards.filter(({ player }) => player !== 2)]);
  expect(dealt.filter((name) => notItsOwn.includes(`"${name}"`))).toEqual([]);

  for (const [player, names] of [
    [host, ['Blue', '<i>Red</i>']],
    [guest, ['<i>Red</i>', 'Blue']],
  ])
    await expect(player.page.locator('.table-seat h2')).toHaveText(names);

  const asked = new Set();
  for (let answers = 0; answers < 20; answers++) {
    const before = await turn();
    const question = await host.page
      .locator('ap-room')
      .evaluate(({ participant }) => participant.game.latest.question);
    const player = question.player === 2 ? guest : host;
    asked.add(player);
    await expect
      .poll(() => player.page.locator('ap-room').evaluate(({ participant }) => participant.view.turn))
      .toBe(before);
    await expect(choices(player === host ? guest : host)).toHaveCount(0);
    await choices(player).first().click();
    await expect.poll(turn).toBeGreaterThan(before);
  }
  expect(asked.size).toBe(2);
  expect(
    views.flatMap(({ cards, question }) => [...cards, question]).filter((part) => part?.player === 1),
  ).toEqual([]);
});

test('a game of Citadelles in two languages keeps its secrets, and outlasts reloads and closed tabs', async ({
  playground: host,
  newProfile,
  newTab,
}) => {
  const guest = await newProfile();
  await meet(host, guest, 'citadelles');
  const choices = ({ page }) => page.locator('[data-choice]');
  await expect(choices(host)).toHaveCount(7);
  await expect(host.button('Rewind the game').or(host.link('See the code'))).toHaveCount(0);
  for (const way of ['rewind', 'online/code', 'online/copy']) {
    await host.page.goto(`${address}#/${way}`);
    await expect(host.page.getByText('Your online game is not over.')).toBeVisible();
    await host.page.goto(`${address}#/programs`);
  }

  await host.page.reload();
  await expect(host.toast).toContainText('Your online game is on.');
  await host.open(`${address}#/new`);
  await host.useTool('Play with a friend');
  await host.button('Stay in the game').click();

  // The host plays on in a second tab, and the first cannot take that move back.
  const second = await newTab();
  await enter(second, '<i>Red</i>', false);
  await choices(second).first().click();
  await expect(choices(guest)).toHaveCount(6);
  await host.page.goto(`${address}#/online`);
  await expect(second.page.getByText('The game goes on in another tab.')).toBeVisible();
  await expect(host.page.getByText('The other player is choosing…')).toBeVisible();

  await guest.page.evaluate(() => localStorage.setItem('aprinde.v1.setting.language', 'fr'));
  await guest.page.close({ runBeforeUnload: true });
  await expect(host.page.getByText('A player has lost the link.')).toBeVisible();
  const third = await newProfile();
  await enter(third, 'Blue', false);
  await expect(third.page.getByText('already has that nickname')).toBeVisible();
  const page = await guest.page.context().newPage();
  await page.goto(`${address}#/online`);
  await expect(page.locator('.table-seat h2')).toHaveText(['<i>Red</i>', 'Blue']);
  await expect(page.locator('.table-log')).toContainText('=== Manche 1 ===');
  await expect(host.page.locator('.table-log')).toContainText('=== Round 1 ===');
  await choices({ page }).first().click();
  await expect(choices({ page })).toHaveCount(5);
});

test("the gallery's Pong is offered in the lobby, and the guest steers the right paddle", async ({
  playground: host,
  newProfile,
}) => {
  const guest = await newProfile();
  await meet(host, guest, 'gallery/pong');
  await expect(guest.caption).toHaveText('Space: start');
  await guest.game.focus();
  // Held from before the start, so that the paddle gets there however late the key arrives.
  await guest.page.keyboard.down('ArrowUp');
  await guest.page.keyboard.press('Space');
  const expectPaddleAtTop = (player) =>
    expect.poll(async () => (await player.rows())[0]).toMatch(/^#{60}PP##$/);
  await expectPaddleAtTop(guest);
  // On a busy computer, a host that draws 50 frames a second may have no time to answer the test.
  await guest.page.keyboard.press('p');
  await expectPaddleAtTop(host);
});

const COUNTER = `let counts = [0, 0, 0];
Melodie('la', 600000);
AscultaTaste((ev) => counts[Jucator(ev)]++);
while (true) { Mesaj(counts[1] + ' and ' + counts[2]); Pauza(50); }`;

test('a friend joins by link; no key is lost or doubled when the links break; a restart ends the game clearly', async ({
  playground: host,
  newProfile,
}) => {
  const [guest, third] = [await newProfile(), await newProfile()];
  await host.open(`${address}#/new`);
  await host.setText(COUNTER);
  const ear = await listenTo(guest.page);
  await host.useTool('Play with a friend');
  await expect(host.page.getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
  const link = await host.page.getByLabel('The link', { exact: true }).inputValue();
  await guest.page.goto(link);
  await expect(guest.caption).toHaveText('0 and 0');
  await third.page.goto(link);
  await expect(third.page.getByText('That game is already full.')).toBeVisible();

  await expect(host.game).toBeFocused();
  await host.page.keyboard.press('a');
  await guest.game.click();
  await ear.expectPitch(440);
  for (let round = 1; round <= 3; round++) {
    await guest.page.keyboard.type('aaa');
    const { guest: client } = [...site.relay.matchmaker.rooms.values()][0];
    client.socket.terminate();
    await guest.page.keyboard.type('aaa');
    await expect(guest.caption).toHaveText(`1 and ${6 * round}`);
  }
  await guest.page.keyboard.type('aaaa');
  await host.page.reload();
  await expect(host.caption).toHaveText('1 and 22');
  await expect(host.game).toBeFocused();

  await site.close();
  await expect(guest.page.getByText('The link to the server is broken')).toBeVisible();
  site = await startSiteServer({ root: ROOT, host: '127.0.0.1', port: Number(new URL(address).port) });
  for (const player of [host, guest])
    await expect(player.page.getByText('The server no longer knows this game')).toBeVisible();
});

test('while a slow host replays its game, the guest keeps the view, and an answer counts', async ({
  playground: host,
  newProfile,
}) => {
  const guest = await newProfile();
  await host.open(`${address}#/new`);
  await host.setText(`for (let n = 1; ; n++) Alege('Question ' + n, ['Yes', 'No'], 2);`);
  await host.useTool('Play with a friend');
  await guest.page.goto(await host.page.getByLabel('The link', { exact: true }).inputValue());
  await guest.button('1 Yes').click();
  await expect(guest.page.getByText('Question 2')).toBeVisible();

  // The host's Worker gets no program until the test lets it.
  await host.page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const held = [];
    Worker.prototype.postMessage = function (message, ...rest) {
      const post = () => postMessage.call(this, message, ...rest);
      if (message.type === 'prepare') post();
      else held.push(post);
    };
    window.letWorkerRun = () => {
      Worker.prototype.postMessage = postMessage;
      for (const post of held) post();
    };
  });
  await host.page.reload();
  const run = () =>
    host.page
      .locator('ap-room')
      .evaluate(({ participant: { game } }) => `${game.status} ${game.pending.length}`);
  await expect.poll(run).toBe('busy 0');
  await guest.button('2 No').click();
  await expect.poll(run).toBe('busy 1');
  await host.page.evaluate(() => window.letWorkerRun());
  await expect(guest.page.getByText('Question 3')).toBeVisible();
});

test('a guest types a line and holds a key, which is let go when the guest drops', async ({
  playground: host,
  newProfile,
}) => {
  const guest = await newProfile();
  await host.open(`${address}#/new`);
  await host.setText(`const name = Citeste('Name?', 2);
Animeaza(() => Mesaj([name.length, TastaTinuta('a', 1), TastaTinuta('a', 2)].join()), 20);`);
  await host.useTool('Play with a friend');
  const link = await host.page.getByLabel('The link', { exact: true }).inputValue();
  await guest.page.goto(link);
  await guest.page.getByRole('textbox', { name: 'Name?' }).fill('ș'.repeat(1000));
  await guest.page.keyboard.press('Enter');
  await expect(guest.caption).toHaveText('1000,false,false');
  await guest.page.keyboard.down('a');
  await expect(host.caption).toHaveText('1000,false,true');
  const { guest: client } = [...site.relay.matchmaker.rooms.values()][0];
  client.socket.terminate();
  await expect(host.caption).toHaveText('1000,false,false');

  // The seat waits for the guest who closed the tab, and for nobody else.
  await guest.page.close();
  await expect(host.page.getByText('A player has lost the link.')).toBeVisible();
  const third = await newProfile();
  await third.page.goto(link);
  await expect(third.page.getByText('That game is already full.')).toBeVisible();
  const page = await guest.page.context().newPage();
  await page.goto(link);
  await expect(page.getByText('1000,false,false').first()).toBeVisible();
});

test('on a static host, the online pages say what is needed', async ({ page }) => {
  const host = await startStaticHost();
  await page.goto(`${host.url}#/online`);
  await expect(page.getByText('Online play needs an Aprinde server')).toBeVisible();
  await host.close();
});
