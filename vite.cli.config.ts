import { defineConfig } from 'vite';
import { withoutStepParts } from './scripts/step-parts-plugin.ts';
import { sandboxPlugins } from './scripts/vite-plugins.ts';

export default defineConfig({
  plugins: [...sandboxPlugins(), withoutStepParts('view', 'form')],
  publicDir: false,
  // One bundle starts several times faster than the same modules read from node_modules.
  ssr: { noExternal: true, external: ['@jitl/quickjs-wasmfile-release-sync', 'libsql'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist-cli',
    rolldownOptions: {
      input: {
        aprinde: 'src/cli/aprinde.ts',
        'job-worker': 'src/cli/job-worker.ts',
        'relay-process': 'src/cli/relay-process.ts',
      },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
