import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { SetupError } from './script.js';

/** The first is Chromium without its own interface, which makes the tests a tenth quicker. */
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

const INSTALL_ADVICE = {
  linux:
    '  Debian: sudo apt-get install chromium fonts-noto-core\n' +
    '  Ubuntu: sudo snap install chromium\n' +
    '  Fedora: sudo dnf install chromium',
  darwin: '  brew install --cask google-chrome',
  win32: '  winget install Google.Chrome',
};

function usualPlaces(env, platform) {
  if (platform === 'darwin') {
    return ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
      ['Google Chrome', 'Chromium'].map((app) => join(folder, `${app}.app`, 'Contents', 'MacOS', app)),
    );
  }
  if (platform === 'win32') {
    return [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA]
      .filter(Boolean)
      .flatMap((folder) =>
        ['Google/Chrome', 'Chromium'].map((app) => join(folder, app, 'Application', 'chrome.exe')),
      );
  }
  return ['/usr/bin/chromium', '/opt/google/chrome/chrome', '/snap/bin/chromium'];
}

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function onPath(command, env, platform) {
  const file = platform === 'win32' ? `${command}.exe` : command;
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => resolve(folder, file));
}

/** The path of Chrome or Chromium, if there is one. A wrong setting is an error, not a reason to use another. */
export function findBrowser(env = process.env, platform = process.platform) {
  const chosen = env.APRINDE_CHROME;
  if (!chosen) {
    const candidates = COMMANDS.flatMap((command) => onPath(command, env, platform));
    return [...candidates, ...usualPlaces(env, platform)].find(isProgram);
  }
  const found = [resolve(chosen), ...onPath(chosen, env, platform)].find(isProgram);
  if (found) return found;
  throw new SetupError(
    `APRINDE_CHROME is "${chosen}", which is not a program. Set it to the path of Chrome or Chromium, or unset it.`,
  );
}

export function requireBrowser(env = process.env, platform = process.platform) {
  const found = findBrowser(env, platform);
  if (found) return found;
  throw new SetupError(
    'The browser tests need Chrome or Chromium, and neither was found. Install one:\n' +
      `${INSTALL_ADVICE[platform] ?? INSTALL_ADVICE.linux}\n` +
      'If you have one already, set APRINDE_CHROME to its path.',
  );
}

const FIREFOX_PLACES = {
  darwin: ['/Applications/Firefox.app/Contents/MacOS/firefox'],
  win32: ['C:/Program Files/Mozilla Firefox/firefox.exe'],
};

export function requireFirefox(env = process.env, platform = process.platform) {
  const chosen = env.APRINDE_FIREFOX;
  const commands = chosen ? [chosen] : ['firefox-esr', 'firefox'];
  const places = chosen ? [resolve(chosen)] : (FIREFOX_PLACES[platform] ?? []);
  const found = [...commands.flatMap((command) => onPath(command, env, platform)), ...places].find(isProgram);
  if (found) return found;
  throw new SetupError(
    'Firefox was not found. Install it (Debian: sudo apt-get install firefox-esr), or set APRINDE_FIREFOX to its path.',
  );
}

/** The program through which the tests drive Firefox. */
export function requireGeckodriver(env = process.env, platform = process.platform) {
  const besideFirefox = { PATH: dirname(requireFirefox(env, platform)) };
  const found = [besideFirefox, env]
    .flatMap((places) => onPath('geckodriver', places, platform))
    .find(isProgram);
  if (found) return found;
  throw new SetupError(
    'geckodriver was not found. Install it beside Firefox or on the PATH. conda-forge, Homebrew and Mozilla have it.',
  );
}
