import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';
import { oldBrowserText } from '../src/app/words/old-browser.ts';
import { LOCALES } from '../src/platform/i18n/locale.ts';
import { translate } from '../src/platform/i18n/message.ts';
import { BROWSER_FLOOR } from './browsers/floor.js';

const SCRIPT = 'browser-check.js';

/** Written out, since an old browser may not understand the site's style sheet. */
const STYLE =
  'display:none;position:fixed;top:0;right:0;bottom:0;left:0;z-index:100;overflow:auto;' +
  'padding:10%;background:#fff;color:#1e2033;font:20px/1.4 sans-serif';

function notice(): string {
  const paragraphs = LOCALES.map(
    (locale) =>
      `<p lang="${locale}" style="margin:0 0 1em">${translate(locale, oldBrowserText.tooOld, BROWSER_FLOOR)}</p>`,
  );
  const labels = LOCALES.map((locale) => `<span lang="${locale}">${oldBrowserText.tryAnyway[locale]}</span>`);
  return `${paragraphs.join('')}<button type="button" style="padding:.5em 1em">${labels.join(' · ')}</button>`;
}

/** Puts into the page the notice for a browser below the floor, and the script that shows it. */
export function browserCheck(): Plugin {
  return {
    name: 'browser-check',
    apply: 'build',
    async buildStart() {
      this.emitFile({ type: 'asset', name: SCRIPT, source: await readFile(`src/app/${SCRIPT}`) });
    },
    transformIndexHtml(_html, { bundle = {} }) {
      const script = Object.values(bundle).find(
        (file) => file.type === 'asset' && file.names.includes(SCRIPT),
      );
      if (!script) throw new Error(`The build has no ${SCRIPT}.`);
      const attrs = {
        id: 'old-browser',
        role: 'alert',
        style: STYLE,
        'data-floor': JSON.stringify(BROWSER_FLOOR),
      };
      return [
        { tag: 'div', attrs, children: notice(), injectTo: 'body-prepend' },
        { tag: 'script', attrs: { async: true, src: `./${script.fileName}` }, injectTo: 'body' },
      ];
    },
  };
}
