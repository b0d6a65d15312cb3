import { basename } from 'node:path';
import { rolldown } from 'rolldown';
import type { Plugin } from 'vite';

const GUEST_SUFFIX = '?guest';

/** `import code from './file.ts?guest'` gives the file as one minified script, to be run inside QuickJS. */
function guestScripts(): Plugin {
  return {
    name: 'guest-scripts',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(GUEST_SUFFIX)) return null;
      const bundle = await rolldown({ input: id.slice(0, -GUEST_SUFFIX.length) });
      // QuickJS checks at each use of a `let` that it has a value.
      const { output } = await bundle.generate({
        format: 'cjs',
        minify: true,
        topLevelVar: true,
      });
      await bundle.close();
      for (const file of output[0].moduleIds) if (!file.startsWith('\0')) this.addWatchFile(file);
      // QuickJS reads all that is in round brackets twice, to see whether an arrow follows. So none go round the script.
      const script = `new function(){'use strict';var exports={};${output[0].code};return exports}()`;
      return `export default ${JSON.stringify(script)};`;
    },
  };
}

/** quickjs-emscripten offers four builds. The bundler drops the code of three, but still emits their wasm files. */
function dropUnusedWasm(): Plugin {
  return {
    name: 'drop-unused-wasm',
    generateBundle(_options, bundle) {
      const scripts = Object.values(bundle).filter((file) => file.type === 'chunk');
      for (const path of Object.keys(bundle).filter((name) => name.endsWith('.wasm')))
        if (!scripts.some(({ code }) => code.includes(basename(path)))) delete bundle[path];
    },
  };
}

export function sandboxPlugins(): Plugin[] {
  return [guestScripts(), dropUnusedWasm()];
}
