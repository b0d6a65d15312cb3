import { catalogue } from '../../platform/i18n/message.ts';

/** The ways into the debugger. Every lesson loads these, so its other words are apart. */
export const debuggerButtonText = catalogue({
  open: { ro: 'Pas cu pas', en: 'Debug', fr: 'Déboguer' },
  openHere: { ro: 'Vezi pas cu pas', en: 'Open in the debugger', fr: 'Ouvrir dans le débogueur' },
  replayGame: {
    ro: 'Reia aceleași mutări pe codul nou',
    en: 'Replay the same moves on the new code',
    fr: 'Rejouer les mêmes coups avec le nouveau code',
  },
  breakpoint: {
    ro: 'Pune sau scoate un punct de oprire',
    en: 'Set or remove a breakpoint',
    fr: 'Mettre ou enlever un point d’arrêt',
  },
  state: { ro: 'Variabile', en: 'Variables', fr: 'Variables' },
});
