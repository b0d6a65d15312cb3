import { catalogue } from '../../i18n/message.ts';

/** Why the list of people cannot be changed. */
export const peopleListText = catalogue({
  newer: {
    ro: 'Lista de persoane a fost scrisă de o versiune mai nouă a aplicației Aprinde. Reîncarcă pagina.',
    en: 'A newer version of Aprinde wrote the list of people. Reload the page.',
    fr: 'Une version plus récente d’Aprinde a écrit la liste des personnes. Recharge la page.',
  },
  tooMany: {
    ro: 'Într-un browser încap cel mult {count} de persoane. Cineva trebuie șters mai întâi.',
    en: 'A browser holds at most {count} people. Someone must be removed first.',
    fr: 'Un navigateur accueille au plus {count} personnes. Il faut d’abord en retirer une.',
  },
  notKept: {
    ro: 'Acest browser nu ne lasă să ținem minte cine lucrează. Poate nu mai are loc sau blochează datele site-urilor.',
    en: 'This browser does not let us remember who is working. It may be full, or set to block site data.',
    fr: 'Ce navigateur ne nous laisse pas retenir qui travaille. Il est peut-être plein, ou bloque les données des sites.',
  },
});
