import { catalogue } from '../../../../platform/i18n/message.ts';

export const cardsText = catalogue({
  cards: { ro: 'Cartonașe', en: 'Cards', fr: 'Cartes' },
  printCards: { ro: 'Tipărește cartonașele', en: 'Print the cards', fr: 'Imprimer les cartes' },
  printCard: { ro: 'Tipărește cartonașul', en: 'Print the card', fr: 'Imprimer la carte' },
  help: {
    ro: 'Tăiați pe linia punctată și dați fiecărui elev cartonașul său. Pe hârtie apar și secretele, la fel și în previzualizarea tipăririi.',
    en: 'Cut along the dashes, and give each learner their card. The secrets are on the paper, and in the print preview too.',
    fr: 'Découpez sur les pointillés et donnez sa carte à chaque élève. Les secrets figurent sur le papier, et aussi dans l’aperçu avant impression.',
  },
  none: {
    ro: 'Nu este niciun elev pentru care să tipăriți un cartonaș.',
    en: 'There is no learner to print a card for.',
    fr: 'Il n’y a aucun élève pour qui imprimer une carte.',
  },
  back: { ro: 'Înapoi la clasă', en: 'Back to the class', fr: 'Retour à la classe' },
  address: { ro: 'Adresa', en: 'Address', fr: 'Adresse' },
  code: { ro: 'Codul clasei', en: 'Class code', fr: 'Code de la classe' },
  secret: { ro: 'Secretul tău', en: 'Your secret', fr: 'Ton secret' },
  qrCode: {
    ro: 'Codul QR care duce la clasă',
    en: 'The QR code that leads to the class',
    fr: 'Le code QR qui mène à la classe',
  },
  showCode: { ro: 'Arată codul pe proiector', en: 'Show the code on the projector', fr: 'Projeter le code' },
  learnersAddress: { ro: 'Adresa pentru elevi', en: 'Address for learners', fr: 'Adresse pour les élèves' },
  addressHelp: {
    ro: 'Serverul are mai multe adrese. Încercați-o pe cea aleasă de pe calculatorul unui elev.',
    en: 'The server has several addresses. Try the chosen one from a learner’s computer.',
    fr: 'Le serveur a plusieurs adresses. Essayez celle-ci depuis l’ordinateur d’un élève.',
  },
  alone: {
    ro: 'Serverul răspunde doar pe acest calculator, așa că elevii nu pot ajunge încă la el.',
    en: 'The server answers on this computer alone, so learners cannot reach it yet.',
    fr: 'Le serveur ne répond que sur cet ordinateur : les élèves ne peuvent pas encore l’atteindre.',
  },
  openUp: {
    ro: 'Conectați calculatorul la rețeaua școlii, opriți serverul cu Ctrl+C și porniți-l din nou cu `aprinde serve --host 0.0.0.0` sau `npm start -- --host 0.0.0.0`. Dacă ați folosit `--data`, păstrați-l. Clasele rămân.',
    en: 'Connect this computer to the school’s network, stop the server with Ctrl+C, and start it again with `aprinde serve --host 0.0.0.0` or `npm start -- --host 0.0.0.0`. If you used `--data`, keep it. Your classes stay.',
    fr: 'Reliez cet ordinateur au réseau de l’école, arrêtez le serveur avec Ctrl+C, puis relancez-le avec `aprinde serve --host 0.0.0.0` ou `npm start -- --host 0.0.0.0`. Si vous utilisiez `--data`, gardez-le. Vos classes restent.',
  },
  showSecrets: { ro: 'Arată secretele', en: 'Show the secrets', fr: 'Afficher les secrets' },
  hideSecrets: { ro: 'Ascunde secretele', en: 'Hide the secrets', fr: 'Masquer les secrets' },
  hidden: { ro: 'Secret ascuns', en: 'Hidden secret', fr: 'Secret masqué' },
});
