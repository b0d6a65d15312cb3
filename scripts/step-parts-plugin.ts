import { normalizePath, type Plugin } from 'vite';

const DEFINITION = /\/src\/steps\/.+\/(kind|check)\.ts$/;

/**
 * A kind of step or check names all its lazy parts, such as `judge.ts` and `view.ts`. A Worker has no page to draw
 * on and a page judges nothing, so each build leaves out the parts that it never loads.
 */
export function withoutStepParts(
  ...parts: ('judge' | 'view' | 'form' | 'given-file' | 'for-test')[]
): Plugin {
  return {
    name: 'without-step-parts',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: new RegExp(`^\\./(${parts.join('|')})\\.ts$`) },
      handler: (id, importer = '') =>
        DEFINITION.test(normalizePath(importer)) ? { id, external: true } : null,
    },
  };
}
