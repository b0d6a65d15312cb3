import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { ServerAway } from '../../../src/features/classroom/api/call-server.ts';
import { LIGHT_PACK, RIGHT, SWAPPED } from '../classroom/classroom.ts';
import { Client, seedClassroom, signInTeacher } from '../support/class-client.ts';
import { aprinde, BIN, folder as commandFolder, write } from '../support/cli.ts';
import { homeOf, temporaryFolder } from '../support/temporary-folder.ts';

const POINT = 'lesson/light/point';

/** The real command, up to its last line. `shell` is run before it, in the same process. */
async function serve(args, { env = homeOf(temporaryFolder()), shell = undefined } = {}) {
  const command = [process.execPath, BIN, 'serve', '--port', '0', '--lang', 'en', ...args];
  const [file, ...rest] = shell ? ['sh', '-c', `${shell}; exec "$@"`, 'sh', ...command] : command;
  const child = spawn(file, rest, { env });
  const ended = once(child, 'close');
  const stop = async (signal = 'SIGTERM') => (child.kill(signal), (await ended)[0]);
  onTestFinished(() => stop('SIGKILL'));
  const server = { stop, output: '', errors: '' };
  child.stderr.on('data', (text) => (server.errors += text));
  for await (const line of createInterface(child.stdout)) {
    server.output += `${line}\n`;
    if (line.includes('Ctrl+C')) break;
  }
  child.stdout.resume();
  const [url] = /http:\S+\//.exec(server.output);
  return Object.assign(server, { url, key: /#\/teacher\/(\w+)/.exec(server.output)?.[1] });
}

async function servedClass(args, options = undefined, classroom = { pack: LIGHT_PACK }) {
  const server = await serve(args, options);
  const owner = await signInTeacher(server.url, server.key);
  return { server, owner, ...(await seedClassroom(owner, classroom)) };
}

test('killing the server while learners type loses no save that it had confirmed', async () => {
  const data = ['--data', temporaryFolder()];
  const first = await servedClass(data, undefined, { names: ['A', 'B', 'C', 'D', 'E', 'F'] });
  const { learners } = first;
  let { server } = first;
  // Each save sets a work's text and adds a version, and some are large enough to make SQLite copy its log.
  const textOf = (count) => `${count} ${'x'.repeat(count % 7 === 0 ? 300_000 : 500)}`;
  const confirmed = new Map(learners.map((learner) => [learner, []]));
  let count = 0;
  const type = async (learner, onConfirmed) => {
    for (;;) {
      const number = ++count;
      const workId = `program/${Math.floor(confirmed.get(learner).length / 10)}`;
      const versions = [
        { id: `v${number}`, workId, at: number, reason: 'reset', content: { source: `${number}` } },
      ];
      await learner.save(workId, textOf(number), { versions });
      confirmed.get(learner).push({ workId, number });
      onConfirmed();
    }
  };

  const moments = fc.record({ saves: fc.integer({ min: 6, max: 60 }), ms: fc.nat(15) });
  for (const { saves, ms } of fc.sample(moments, { seed: 15, numRuns: 8, unbiased: true })) {
    let typing;
    await new Promise((resolve, reject) => {
      let left = saves;
      const ifAway = (error) => error instanceof ServerAway || reject(error);
      typing = learners.map((learner) => type(learner, () => --left === 0 && resolve()).catch(ifAway));
    });
    await sleep(ms);
    await server.stop('SIGKILL');
    await Promise.all(typing);

    server = await serve(data);
    expect([server.key, server.errors]).toEqual([first.server.key, '']);
    for (const learner of learners) {
      learner.url = server.url;
      const { works, versions } = await learner.records();
      for (const { workId, number } of confirmed.get(learner)) {
        expect(versions.map(({ id }) => id)).toContain(`v${number}`);
        expect(parseInt(works.find(({ id }) => id === workId).content.source)).toBeGreaterThanOrEqual(number);
      }
      // A save that was cut off is there whole, or not at all.
      for (const { id, content } of works) {
        const numbers = versions
          .filter(({ workId, reason }) => workId === id && reason === 'reset')
          .map(({ at }) => at);
        expect(content.source === textOf(Math.max(...numbers))).toBe(true);
      }
    }
  }
});

test("by default classes are in the user's data folder, and the key lasts until --new-key", async () => {
  const home = temporaryFolder();
  const env = homeOf(home);
  const { server, owner } = await servedClass([], { env });
  const [, folder] = /kept in (.*)/.exec(server.output);
  expect(folder.startsWith(home) && existsSync(join(folder, 'classes.sqlite'))).toBe(true);
  await owner.connect();
  await server.stop();

  const renewed = await serve(['--new-key'], { env });
  await expect(signInTeacher(renewed.url, server.key)).rejects.toThrow('not valid any more');
  await expect(new Client(renewed.url, owner.token).call('myClassrooms')).rejects.toThrow('has ended');
  const again = await signInTeacher(renewed.url, renewed.key);
  expect((await again.call('myClassrooms')).classrooms).toMatchObject([{ name: '7A' }]);
  await renewed.stop();
  expect((await serve(['--data', folder])).key).toBe(renewed.key);
});

test('a second server on the same folder serves the site, and leaves the classes to the first', async () => {
  const folder = temporaryFolder();
  const { server, learners } = await servedClass(['--data', folder]);
  const second = await serve(['--data', folder]);
  expect([second.key, (await fetch(second.url)).status]).toEqual([undefined, 200]);
  await expect(new Client(second.url).call('serverInfo')).rejects.toThrow('in use by another program');
  await second.stop();
  expect(second.errors).toContain('in use by another program');

  expect((await aprinde('serve', '--port', '0', '--data', folder, '--new-key')).status).toBe(2);
  expect(readFileSync(join(folder, 'teacher-key.txt'), 'utf8').trim()).toBe(server.key);
  await learners[0].save(POINT, RIGHT);

  const { status, stderr } = await aprinde('serve', '--port', new URL(server.url).port, '--data', 'other');
  expect([status, stderr]).toEqual([2, expect.stringContaining(new URL(server.url).port)]);
});

test.skipIf(process.platform === 'win32')(
  'when the system refuses to write, what was confirmed stays',
  async () => {
    const data = ['--data', temporaryFolder()];
    const { server, learners } = await servedClass(data, { shell: 'ulimit -f 3000' });
    const [ana] = learners;
    let saved = 0;
    const fill = async () => {
      for (; ; saved++) await ana.save(`program/${saved}`, 'x'.repeat(100_000));
    };
    await expect(fill()).rejects.toThrow(/disk may be full|disk is full/);
    expect(saved).toBeGreaterThan(0);
    expect((await ana.records()).works).toHaveLength(saved);
    await server.stop();
    ana.url = (await serve(data)).url;
    expect((await ana.records()).works).toHaveLength(saved);
  },
);

test('Workers mark an answer beside an endless one, and again when --packs gets a new version', async () => {
  const folder = temporaryFolder();
  const writePack = (files) => {
    for (const [path, text] of Object.entries(files)) write(join('packs/light', path), text);
  };
  writePack(LIGHT_PACK);
  const args = ['--data', folder, '--packs', join(commandFolder, 'packs')];
  const { owner, id, learners } = await servedClass(args, undefined, { pack: 'light' });
  const [ana, bob] = learners;
  const wall = await owner.watch(id);
  const stateIs = (who, state) => (update) =>
    update.learner.id === who.id && update.cells['light/point']?.state === state;
  for (const [learner, source] of [
    [bob, 'var a = Vector(500000); while (a.sort()[0] === 0) a.reverse();'],
    [ana, RIGHT],
  ]) {
    await learner.save(POINT, source);
    await learner.call('checkStep', { packId: 'light', stepId: 'point' });
  }
  await wall.next('learners', ({ learners }) => learners.some(stateIs(ana, 'passed')));
  writePack({ 'point/mistakes/swapped.js': RIGHT, 'point/solution.js': SWAPPED });
  await wall.next('learners', ({ learners }) => learners.some(stateIs(ana, 'failing')));
  const { room } = await owner.watch(id);
  expect(room.learners[1].cells['light/point']).toMatchObject({ state: 'unchecked', isStale: true });
});
