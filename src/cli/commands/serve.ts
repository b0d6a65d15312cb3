import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { cliText, serveText } from '../words/cli.ts';
import type { Locale } from '../../platform/i18n/locale.ts';
import { say, translate, type Phrase } from '../../platform/i18n/message.ts';
import { packToolText } from '../words/pack-tools.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import { ClassPacks } from '../../server/class-packs.ts';
import { startSiteServer } from '../../server/site-server.ts';
import { EXIT, wholeNumberOption, type Command } from '../command.ts';
import { packagePath } from '../package-path.ts';
import { print, printError } from '../terminal.ts';

export const serve: Command = {
  summary: serveText.summary,
  operands: [],
  options: {
    port: { value: 'N', help: serveText.portOption },
    host: { value: 'H', help: serveText.hostOption },
    packs: { value: 'DIR', help: packToolText.packsOption },
  },

  async run(call) {
    const port = wholeNumberOption(call, 'port', { min: 0, max: 65535, fallback: 8080 });
    const host = call.options.host || '127.0.0.1';
    const packs =
      call.options.packs === undefined ? undefined : await openClassPacks(call.options.packs, call.locale);
    const log = (line: Phrase): void => printError(say(call.locale, line));
    const site = await startSiteServer({ root: packagePath('dist'), host, port, packs, log });
    print(translate(call.locale, serveText.ready, { url: site.url }));
    for (const address of host === '0.0.0.0' || host === '::' ? networkAddresses() : []) {
      print(
        translate(call.locale, serveText.onNetwork, { url: `http://${address}:${new URL(site.url).port}/` }),
      );
    }
    print(serveText.howToStop[call.locale]);
    const stopWatching = packs?.watch();
    await new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
    stopWatching?.();
    await site.close();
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

function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}
