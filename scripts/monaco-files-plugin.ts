import type { Plugin } from 'vite';

const MONACO_CODE = /node_modules.monaco-editor.esm.vs.(?!nls.lang)/;

/** Lists Monaco's files in the page, so that they can be fetched without being run, which `import()` cannot do. */
export function monacoFiles(): Plugin {
  return {
    name: 'monaco-files',
    apply: 'build',
    transformIndexHtml: (_html, { bundle = {} }) =>
      Object.values(bundle)
        .flatMap((file) =>
          file.type === 'chunk' && file.moduleIds.some((id) => MONACO_CODE.test(id))
            ? [file.fileName, ...(file.viteMetadata?.importedCss ?? [])]
            : [],
        )
        .map((name) => ({
          tag: 'meta',
          attrs: { name: 'monaco-file', content: `./${name}` },
          injectTo: 'head',
        })),
  };
}
