import { defineConfig } from 'vitest/config';
import { browserCheck } from './scripts/browser-check-plugin.ts';
import { BUILD_TARGET } from './scripts/browsers/floor.js';
import { compression } from './scripts/compress-plugin.ts';
import { contentPolicy } from './scripts/content-policy-plugin.ts';
import { monacoFiles } from './scripts/monaco-files-plugin.ts';
import { shippedPacks } from './scripts/pack-plugin.ts';
import { preloads } from './scripts/preload-plugin.ts';
import { serviceWorker } from './scripts/service-worker-plugin.ts';
import { filesThatShare } from './scripts/setup/sharing-tests.js';
import { smallFonts } from './scripts/small-fonts-plugin.ts';
import { standalonePlayer } from './scripts/standalone-plugin.ts';
import { withoutStepParts } from './scripts/step-parts-plugin.ts';
import { sandboxPlugins } from './scripts/vite-plugins.ts';

/** The way to the home page and to a lesson is three files, not fifty. Each takes in what it imports. */
const FIRST_CHUNKS = [
  { name: 'shell', test: /app.main\.ts$/, priority: 6 },
  {
    name: 'stage',
    test: /(stage.ap-stage|stage.runner|pack-library.pack-(card|progress)|ui.(files|highlight))\.ts$|(i18n.template|src.packs.limits)\.ts$|icons.(play|pause)\.m?js$/,
    priority: 5,
  },
  { name: 'lesson', test: /(features.lesson.open-lesson|steps.code.view)\.ts$/, priority: 4 },
];

/** An icon is smaller than the lines that would name a file of its own. */
const ICONS = { name: 'icons', test: /node_modules.lucide./, minShareCount: 2, priority: 3 };

/** What is asked for as a lesson draws its text. Each request holds up an old computer's page, however small the file. */
const NEXT_CHUNKS = [
  { name: 'verdict-view', test: /features.lesson.verdict-view\.ts$/, priority: 2 },
  {
    name: 'editor-parts',
    test: /workbench.editor.(?!create-diff)[\w-]+\.ts$|(pseudo.words|assist.markdown)\.ts$/,
    priority: 1,
  },
  { name: 'people', test: /(online.resume|people.(ap-copy-reminder|find-class-server))\.ts$/ },
  { name: 'plain-editor', test: /editor.plain.plain-editor\.ts$/ },
];

/**
 * The scripts that a learner waits for, whose imports are asked for together with them. The others find theirs as they
 * load, since a list of every script's imports would weigh on the first files.
 */
const AWAITED =
  /\/(lesson|ap-home-page|plain-editor|monaco|verdict-view|start-learner|open-work)-[\w-]{8}\.js$/;

const SHARING_TESTS = filesThatShare(import.meta.dirname);

export default defineConfig({
  base: './',
  plugins: [
    ...sandboxPlugins(),
    withoutStepParts('judge', 'given-file'),
    shippedPacks(),
    smallFonts(),
    monacoFiles(),
    standalonePlayer(),
    preloads(),
    browserCheck(),
    contentPolicy(),
    serviceWorker(),
    compression(),
  ],
  // A Worker that is bundled apart is one plain script, so that an exported game can carry it.
  worker: {
    format: 'iife',
    plugins: () => [...sandboxPlugins(), withoutStepParts('view', 'form', 'given-file', 'for-test')],
  },
  build: {
    target: BUILD_TARGET,
    chunkSizeWarningLimit: 5000,
    reportCompressedSize: false,
    assetsInlineLimit: 0,
    modulePreload: {
      resolveDependencies: (file, imports, { hostType }) =>
        hostType === 'html' || AWAITED.test(file) ? imports : [],
    },
    rolldownOptions: {
      // iconv-tiny makes each code page with one of these, and we use two of its sixty.
      treeshake: { manualPureFunctions: ['SBCS', 'DBCS'] },
      output: { codeSplitting: { groups: [...FIRST_CHUNKS, ICONS, ...NEXT_CHUNKS] } },
    },
  },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'shared',
          include: SHARING_TESTS,
          isolate: false,
          setupFiles: 'tests/unit/support/file-setup.ts',
        },
      },
      {
        extends: true,
        test: { name: 'isolated', include: ['tests/unit/**/*.test.ts'], exclude: SHARING_TESTS },
      },
    ],
    globalSetup: 'tests/unit/support/global-setup.ts',
    testTimeout: 300_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
