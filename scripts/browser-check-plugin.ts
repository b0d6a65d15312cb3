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

function noticeText(): string {
  const paragraphs = LOCALES.map(
    (locale) =>
      `<p lang="${locale}" style="margin:0 0 1em">${translate(locale, oldBrowserText.tooOld, BROWSER_FLOOR)}</p>`,
  );
  const labels = LOCALES.map((locale) => `<span lang="${locale}">${oldBrowserText.tryAnyway[locale]}</span>`);
  return `${paragraphs.join('')}<button type="button" style="padding:.5em 1em">${labels.join(' · ')}</button>`;
}

/** The hidden notice, for the site's page and an exported game's. */
export function oldBrowserNotice(): string {
  const floor = JSON.stringify(BROWSER_FLOOR).replaceAll('"', '&quot;');
  return `<div id="old-browser" role="alert" style="${STYLE}" data-floor="${floor}">${noticeText()}</div>`;
}

/** The script that shows it. */
export function browserCheckScript(): Promise<string> {
  return readFile(`src/app/${SCRIPT}`, 'utf8');
}

/** Puts into the page the notice for a browser below the floor, and the script that shows it. */
export function browserCheck(): Plugin {
  return {
    name: 'browser-check',
    apply: 'build',
    async buildStart() {
      this.emitFile({ type: 'asset', name: SCRIPT, source: await browserCheckScript() });
    },
    transformIndexHtml(page, { bundle = {} }) {
      const script = Object.values(bundle).find(
        (file) => file.type === 'asset' && file.names.includes(SCRIPT),
      );
      if (!script) throw new Error(`The build has no ${SCRIPT}.`);
      return {
        html: page.replace('<body>', (tag) => tag + oldBrowserNotice()),
        tags: [{ tag: 'script', attrs: { async: true, src: `./${script.fileName}` }, injectTo: 'body' }],
      };
    },
  };
}
