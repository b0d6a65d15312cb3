import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import subsetFont from 'subset-font';
import { normalizePath, type Plugin } from 'vite';

const TEXT_STYLES = 'src/platform/ui/styles/fonts.css';

function lettersIn(unicodeRange: string): string {
  const ranges = Array.from(unicodeRange.matchAll(/U\+(\w+)(?:-(\w+))?/g), ([, first = '', last = first]) => {
    const [from, to] = [parseInt(first, 16), parseInt(last, 16)];
    return Array.from({ length: to - from + 1 }, (_, at) => String.fromCodePoint(from + at));
  });
  return ranges.flat().join('');
}

/** Cuts each text font down to its `unicode-range`. */
export function smallFonts(): Plugin {
  return {
    name: 'small-fonts',
    enforce: 'pre',
    async transform(css, id) {
      const folder = resolve(this.environment.config.cacheDir);
      const cut = async (font: string, letters: string): Promise<string> => {
        const path = normalizePath(join(folder, basename(font).replace(/\w+$/, 'woff2')));
        await mkdir(folder, { recursive: true });
        // Without the closure, ligatures go too. Code is read sign by sign.
        await writeFile(
          path,
          await subsetFont(await readFile(font), letters, { targetFormat: 'woff2', noLayoutClosure: true }),
        );
        return `/@fs/${path}`;
      };
      if (!normalizePath(id).endsWith(TEXT_STYLES)) return null;
      let written = css;
      for (const [, font = '', range = ''] of css.matchAll(/url\('([^']+)'\)[^}]*?unicode-range:([^;]+);/g))
        written = written.replace(font, await cut(join('node_modules', font), lettersIn(range)));
      return written;
    },
  };
}
