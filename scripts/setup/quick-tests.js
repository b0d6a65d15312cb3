/** The quick tier, by folder under tests/unit. A file belongs here if it needs no build and takes under 2 s. */
const QUICK = {
  assist: ['complete', 'format', 'hover', 'marks', 'monaco-romanian', 'parameter-hint', 'themes'],
  'class-diagram': ['diagram'],
  'class-table': ['feedback', 'notation', 'transfer'],
  design: ['design-checks', 'drift'],
  editor: ['typing', 'undo-history'],
  faults: ['arguments', 'errors', 'foreseen', 'live', 'nothing-shown'],
  i18n: ['catalogues', 'message'],
  language: ['compile'],
  maps: ['files'],
  mistakes: ['absent', 'broken', 'conditions', 'names', 'punctuation', 'unintended'],
  packs: ['diffs', 'kind-formats', 'markdown', 'read-pack', 'versions'],
  platform: ['jobs', 'newest', 'page', 'undo-stack'],
  pseudo: ['constructs', 'debugger', 'errors'],
  relay: ['view'],
  sandbox: ['built-ins', 'library', 'notation', 'our-fault', 'traits'],
  server: ['site-server'],
  setup: ['helpers', 'own-install', 'static-host', 'tally', 'test-plan'],
  storage: [
    'autosave',
    'content-preview',
    'formats',
    'merge-progress',
    'merge-work',
    'scratch',
    'share-link',
    'store',
    'text-file',
  ],
  studio: ['editing', 'out-of-time'],
};

export const QUICK_FILES = Object.entries(QUICK).flatMap(([folder, names]) =>
  names.map((name) => `tests/unit/${folder}/${name}.test.ts`),
);
