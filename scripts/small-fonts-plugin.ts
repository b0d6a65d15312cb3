import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import subsetFont from 'subset-font';
import { normalizePath, type Plugin } from 'vite';

const MONACO = 'node_modules/monaco-editor/esm/vs';
const ICON_STYLES = 'base/browser/ui/codicons/codicon/codicon.css';
const TEXT_STYLES = 'src/platform/ui/styles/fonts.css';

/** The letters of every icon that Monaco's own code names. */
async function usedIcons(): Promise<string> {
  const paths = (await readdir(MONACO, { recursive: true })).filter((path) =>
    /^(base|editor|platform)\W.*\.js$/.test(path),
  );
  const code = (await Promise.all(paths.map((path) => readFile(join(MONACO, path), 'utf8')))).join('\n');
  const named = code.matchAll(/Codicon\.(\w+)|codicon-([\w-]+)|\$\(([\w-]+)|register\('[\w-]+', '([\w-]+)'/g);
  const used = new Set(Array.from(named, (match) => match.slice(1).join('')));
  return Array.from(code.matchAll(/(\w+): register\('([\w-]+)', 0x(\w+)\)/g))
    .filter(([, key = '', id = '']) => used.has(key) || used.has(id))
    .map(([, , , point = '']) => String.fromCodePoint(parseInt(point, 16)))
    .join('');
}

function lettersIn(unicodeRange: string): string {
  const ranges = Array.from(unicodeRange.matchAll(/U\+(\w+)(?:-(\w+))?/g), ([, first = '', last = first]) => {
    const [from, to] = [parseInt(first, 16), parseInt(last, 16)];
    return Array.from({ length: to - from + 1 }, (_, at) => String.fromCodePoint(from + at));
  });
  return ranges.flat().join('');
}

/** Cuts each font down to what is used: the text fonts to their `unicode-range`, and Monaco's icons to those it names. */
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
      if (normalizePath(id).endsWith(ICON_STYLES)) {
        const url = await cut(join(MONACO, ICON_STYLES, '../codicon.ttf'), await usedIcons());
        return css.replace('url(./codicon.ttf) format("truetype")', `url("${url}") format("woff2")`);
      }
      if (!normalizePath(id).endsWith(TEXT_STYLES)) return null;
      let written = css;
      for (const [, font = '', range = ''] of css.matchAll(/url\('([^']+)'\)[^}]*?unicode-range:([^;]+);/g))
        written = written.replace(font, await cut(join('node_modules', font), lettersIn(range)));
      return written;
    },
  };
}
