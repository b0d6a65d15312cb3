import type { Locale } from '../../platform/i18n/locale.ts';
import type { Source } from '../../language/source.ts';

const GAME_FORMAT = { format: 'aprinde-game', version: 1 } as const;

export interface ExportedGame {
  readonly name: string;
  readonly locale: Locale;
  readonly source: Source;
}

export interface EngineFiles {
  readonly workerScript: string;
  readonly wasmBase64: string;
}

/** The page that plays a game, as the build makes it. */
export interface PlayerPage {
  readonly script: string;
  /** Shows `notice` in a browser that is too old, even one that cannot read `script`. */
  readonly browserCheck: string;
  readonly notice: string;
  /** Made by the build, because a page on plain http cannot make hashes. */
  readonly scriptHashes: readonly string[];
  readonly style: string;
}

export interface Embedded {
  readonly game: ExportedGame;
  readonly engine: EngineFiles;
}

/** With no `<` in it, no text can end its element or begin another. */
function embed(id: keyof Embedded, value: object): string {
  return `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;
}

export function readEmbedded<Id extends keyof Embedded>(id: Id): Embedded[Id] {
  return JSON.parse(document.getElementById(id)?.textContent ?? '') as Embedded[Id];
}

/** One HTML file that holds all it needs, and whose policy lets it reach nothing. */
export function gameFile(game: ExportedGame, engine: EngineFiles, player: PlayerPage): string {
  const policy = [
    "default-src 'none'",
    `script-src ${player.scriptHashes.map((hash) => `'${hash}'`).join(' ')} 'wasm-unsafe-eval'`,
    "style-src 'unsafe-inline'",
    'worker-src blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  return `<!doctype html>
<html lang="${game.locale}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>Aprinde</title>
${embed('game', { ...GAME_FORMAT, ...game })}
${embed('engine', engine)}
<style>${player.style}</style>
</head>
<body>
${player.notice}
<script>${player.browserCheck}</script>
<ap-standalone-game></ap-standalone-game>
<script>${player.script}</script>
</body>
</html>
`;
}
