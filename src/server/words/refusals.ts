import { catalogue } from '../../platform/i18n/message.ts';

/** Why a WebSocket was refused, for the server's log. */
export const refusalText = catalogue({
  refused: {
    ro: 'Am refuzat un WebSocket de la {address} ({status}). {reason}',
    en: 'Refused a WebSocket from {address} ({status}). {reason}',
    fr: 'WebSocket refusé depuis {address} ({status}). {reason}',
  },
  badHandshake: {
    ro: 'Cererea de deschidere nu este validă.',
    en: 'Its opening request is not valid.',
    fr: 'Sa demande d’ouverture n’est pas valide.',
  },
  otherSite: {
    ro: 'Pagina este la `{origin}`, dar antetul `Host` spune `{host}`. Dacă folosiți un proxy, el trebuie să păstreze acest antet.',
    en: 'The page is at `{origin}`, but the `Host` header says `{host}`. If you use a proxy, it must keep that header.',
    fr: 'La page est à `{origin}`, mais l’en-tête `Host` indique `{host}`. Si vous utilisez un proxy, il doit garder cet en-tête.',
  },
  wrongPath: {
    ro: 'Nu există niciunul la `{path}`.',
    en: 'There is none at `{path}`.',
    fr: 'Il n’y en a pas à `{path}`.',
  },
  notUpgraded: {
    ro: 'A sosit ca o cerere obișnuită. Dacă folosiți un proxy, el trebuie să transmită antetele `Upgrade` și `Connection`.',
    en: 'It came as an ordinary request. If you use a proxy, it must pass on the `Upgrade` and `Connection` headers.',
    fr: 'Il est arrivé comme une requête ordinaire. Si vous utilisez un proxy, il doit transmettre les en-têtes `Upgrade` et `Connection`.',
  },
  full: {
    ro: 'Serverul are deja numărul maxim de conexiuni.',
    en: 'The server already has as many connections as it allows.',
    fr: 'Le serveur a déjà le nombre maximal de connexions.',
  },
});
