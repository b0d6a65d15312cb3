import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { PROJECT_ROOT } from '../../../scripts/setup/script.js';
import { seedClassroom, signInTeacher } from '../support/class-client.ts';
import { folder, write } from '../support/cli.ts';
import { homeOf } from '../support/temporary-folder.ts';

const execute = promisify(execFile);
const installed = join(folder, 'package');
const manifestIn = (path) => JSON.parse(readFileSync(join(path, 'package.json'), 'utf8'));
const command = () => join(installed, manifestIn(installed).bin.aprinde);

/** Gives the package what it declares and nothing else, as npm would, but with no network. */
function copyDependencies(of) {
  const { dependencies = {}, optionalDependencies = {} } = manifestIn(of);
  const forThisSystem = Object.keys(optionalDependencies).filter((name) =>
    existsSync(join(PROJECT_ROOT, 'node_modules', name)),
  );
  for (const name of [...Object.keys(dependencies), ...forThisSystem]) {
    const copy = join(installed, 'node_modules', name);
    cpSync(join(PROJECT_ROOT, 'node_modules', name), copy, { recursive: true });
    copyDependencies(copy);
  }
}

async function aprinde(...args) {
  return JSON.parse(
    (await execute(process.execPath, [command(), ...args, '--json'], { cwd: folder })).stdout,
  );
}

beforeAll(async () => {
  const pack = ['pack', PROJECT_ROOT, '--ignore-scripts', '--silent'];
  const { stdout } = await execute('npm', pack, { cwd: folder, shell: process.platform === 'win32' });
  await execute('tar', ['-xzf', stdout.trim().split('\n').at(-1)], { cwd: folder });
  copyDependencies(installed);
});

test('the packed command runs and grades a program of a shipped pack', async () => {
  const answer = write(
    'face.js',
    readFileSync(join(installed, 'lessons/primii-pasi/primul-punct/solution.js')),
  );
  expect((await aprinde('run', answer)).screen).toContain('...#..#...');
  expect(await aprinde('grade', 'primii-pasi/primul-punct', answer)).toMatchObject({ passed: true });
});

test('the packed command checks a shipped pack', async () => {
  expect(await aprinde('check', 'primii-pasi')).toMatchObject({ passed: true });
});

test('the packed command serves every file that the site keeps for offline use', async () => {
  const server = spawn(process.execPath, [command(), 'serve', '--port', '0', '--data', 'data'], {
    cwd: folder,
  });
  onTestFinished(() => void server.kill());
  const [url] = /http:\S+\//.exec(await once(server.stdout, 'data'));
  const script = await (await fetch(`${url}service-worker.js`)).text();
  const paths = [...script.matchAll(/url:[`"]([^`"]+)[`"],revision/g)].map(([, path]) => path);
  expect(paths).toContain('index.html');
  expect(paths.filter((path) => path.endsWith('.wasm'))).toHaveLength(1);
  for (const path of paths) {
    const { status } = await fetch(url + path, {
      method: 'HEAD',
      headers: { 'accept-encoding': 'identity' },
    });
    expect(status, path).toBe(200);
  }
});

test("the packed command keeps a class in the user's data folder, and marks it", async () => {
  const home = join(folder, 'home');
  const server = spawn(process.execPath, [command(), 'serve', '--port', '0'], {
    cwd: folder,
    env: homeOf(home),
  });
  onTestFinished(() => void server.kill());
  let link;
  for await (const line of createInterface(server.stdout))
    if ((link = /(http:\S+\/)#\/teacher\/(\w+)/.exec(line))) break;
  const teacher = await signInTeacher(link[1], link[2]);
  const [ana] = (await seedClassroom(teacher, { pack: 'primii-pasi' })).learners;
  const page = await ana.connect();
  const solution = readFileSync(join(installed, 'lessons/primii-pasi/primul-punct/solution.js'), 'utf8');
  await ana.save('lesson/primii-pasi/primul-punct', solution);
  await ana.call('checkStep', { packId: 'primii-pasi', stepId: 'primul-punct' });
  expect((await page.next('marked')).state).toBe('passed');
  expect(readdirSync(home, { recursive: true })).toContainEqual(expect.stringMatching(/classes\.sqlite$/));
});
