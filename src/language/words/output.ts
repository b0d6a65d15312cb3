import { catalogue } from '../../platform/i18n/message.ts';

/** About what a run has printed. */
export const outputText = catalogue({
  hiddenLines: {
    ro: '… {count} {count|linie ascunsă|linii ascunse|de linii ascunse} …',
    en: '… {count} {count|line|lines} hidden …',
    fr: '… {count} {count|ligne masquée|lignes masquées} …',
  },
});
