import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { cliText, serveText } from '../words/cli.ts';
import type { Locale } from '../../platform/i18n/locale.ts';
import { say, translate, type Phrase } from '../../platform/i18n/message.ts';
import { packToolText } from '../words/pack-tools.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import { ClassPacks } from '../../server/class-packs.ts';
import { RelayProcess } from '../../server/relay/relay-process.ts';
import { startSiteServer, type SiteServer } from '../../server/site-server.ts';
import { EXIT, wholeNumberOption, type Command } from '../command.ts';
import { newRunner } from '../jobs.ts';
import { packagePath } from '../package-path.ts';
import { print, printError } from '../terminal.ts';

/** The build puts it beside the command's script. */
const RELAY_SCRIPT = './relay-process.js';

export const serve: Command = {
  summary: serveText.summary,
  operands: [],
  options: {
    port: { value: 'N', help: serveText.portOption },
    host: { value: 'H', help: serveText.hostOption },
    packs: { value: 'DIR', help: packToolText.packsOption },
    data: { value: 'DIR', help: serveText.dataOption },
    'new-key': { help: serveText.newKeyOption },
  },

  async run(call) {
    const port = wholeNumberOption(call, 'port', { min: 0, max: 65535, fallback: 8080 });
    const host = call.options.host || '127.0.0.1';
    const packs =
      call.options.packs === undefined ? undefined : await openClassPacks(call.options.packs, call.locale);
    const log = (line: Phrase): void => printError(say(call.locale, line));
    const folder = resolve(call.options.data || envPaths('aprinde', { suffix: '' }).data);
    let addresses: string[] = [];
    // The other commands have no use for SQLite, which is a native library.
    const { openClasses } = await import('../../server/classroom/class-server.ts');
    const classes = openClasses({
      folder,
      packs: {
        shippedFolder: packagePath('lessons'),
        modelFolder: packagePath('model-tests'),
        served: () => packs?.served ?? [],
      },
      newJudge: () => newRunner({ isBackground: true }),
      addresses: () => addresses,
      log,
    });
    let site: SiteServer | undefined;
    try {
      const relay = new RelayProcess(new URL(RELAY_SCRIPT, import.meta.url), log);
      site = await startSiteServer({ root: packagePath('dist'), host, port, packs, classes, relay, log });
      addresses = networkUrls(host, new URL(site.url));
      const teachers = classes.store?.teachers;
      if (call.options['new-key'] !== undefined) classes.replaceOwnerKey();
      print(translate(call.locale, serveText.ready, { url: site.url }));
      for (const url of addresses)
        if (url !== site.url) print(translate(call.locale, serveText.onNetwork, { url }));
      if (teachers) {
        print(
          translate(call.locale, serveText.teacherLink, { url: `${site.url}#/teacher/${teachers.ownerKey}` }),
        );
        print(translate(call.locale, serveText.keptIn, { folder }));
      }
      print(serveText.howToStop[call.locale]);
      const stopWatching = packs?.watch(() => classes.packsChanged());
      await new Promise((stop) => process.once('SIGINT', stop).once('SIGTERM', stop));
      stopWatching?.();
    } finally {
      // The site waits for every socket, and the classes end theirs.
      const closed = site?.close();
      classes.close();
      await closed;
    }
    return EXIT.success;
  },
};

async function openClassPacks(path: string, locale: Locale): Promise<ClassPacks> {
  if (!existsSync(path)) throw refusal(cliText.noSuchFile, { path });
  const classPacks = new ClassPacks(path, packagePath('lessons'), {
    onServing: (packs) => print(translate(locale, packToolText.serving, { packs: packs.join(', ') || '0' })),
    onWarning: (warning) => printError(say(locale, warning)),
  });
  await classPacks.refresh();
  return classPacks;
}

/** At which other computers reach a site that listens on `host`. */
function networkUrls(host: string, site: URL): string[] {
  if (/^(localhost$|127\.|::1$)/.test(host)) return [];
  if (host !== '0.0.0.0' && host !== '::') return [site.href];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => new URL(`http://${address}:${site.port}`).href);
}
