import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildIsCurrent } from './setup/build.js';
import { runNode, runNpm, runVitest } from './setup/commands.js';
import { ensureDependencies } from './setup/dependencies.js';
import { ensureBrowser } from './setup/install-browser.js';
import { requireSupportedNode } from './setup/node-version.js';
import { announce, PROJECT_ROOT, runScript, SetupError } from './setup/script.js';
import { countPlaywright, countVitest, summarise, tallyCheck, tallyRunner } from './setup/tally.js';
import { HELP, planTests } from './setup/test-plan.js';

async function check(npmScript, options) {
  return tallyCheck((await runNpm(['run', '--silent', npmScript], options)) === 0);
}

/** Starts a check in the time that the tests leave over. The function it gives waits for it, and prints what it said. */
function startAside(npmScript) {
  let output = '';
  const result = check(npmScript, {
    aside: (text) => {
      output += text;
    },
  });
  return () => result.finally(() => process.stdout.write(output));
}

async function unitTests(files, report) {
  const status = await runVitest([
    '--allowOnly=false',
    // Vitest would spare one core, which is half of a small machine.
    '--maxWorkers=100%',
    '--reporter=default',
    '--reporter=json',
    `--outputFile.json=${report}`,
    ...files,
  ]);
  return tallyRunner(status, report, countVitest);
}

async function browserTests(files, report) {
  const env = { APRINDE_CHROME: await ensureBrowser(), PLAYWRIGHT_JSON_OUTPUT_FILE: report };
  const args = ['node_modules/@playwright/test/cli.js', 'test', '--forbid-only', '--reporter=list,json'];
  return tallyRunner(await runNode([...args, ...files], { env }), report, countPlaywright);
}

/** A failed step does not end the run, so that one run shows everything there is to fix. */
async function step(name, work) {
  announce(name);
  try {
    return { name, ...(await work()) };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(error.message);
    return { name, ...tallyCheck(false) };
  }
}

runScript(async () => {
  requireSupportedNode();
  const args = process.argv.slice(2);
  const plan = planTests(args, PROJECT_ROOT);
  if (plan.help) {
    console.log(HELP);
    return 0;
  }
  await ensureDependencies();
  const reports = mkdtempSync(join(tmpdir(), 'aprinde-reports-'));
  process.on('exit', () => rmSync(reports, { recursive: true, force: true }));

  // A whole run trusts no earlier build, and leaves it to the runners to find every file.
  const isWhole = args.length === 0;
  const steps = [];
  const lint = plan.lint && startAside('lint');
  const types = plan.types && startAside('typecheck');
  if (isWhole || (plan.build && !buildIsCurrent(PROJECT_ROOT)))
    steps.push(await step('Build', () => check('build')));
  if (plan.unit.length > 0) {
    steps.push(
      await step('Unit tests', () => unitTests(isWhole ? [] : plan.unit, join(reports, 'unit.json'))),
    );
  }
  if (plan.browser.length > 0) {
    const files = isWhole ? [] : plan.browser;
    steps.push(await step('Browser tests', () => browserTests(files, join(reports, 'browser.json'))));
  }
  if (lint) steps.push(await step('Prettier and ESLint', lint));
  if (types) steps.push(await step('Types', types));
  console.log(`\n${summarise(steps)}`);
  return steps.some(({ failed }) => failed > 0) ? 1 : 0;
});
