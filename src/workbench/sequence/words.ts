import { catalogue } from '../../platform/i18n/message.ts';

export const sequenceText = catalogue({
  name: { ro: 'Diagramă de secvență', en: 'Sequence diagram', fr: 'Diagramme de séquence' },
  close: { ro: 'Închide diagrama', en: 'Close the diagram', fr: 'Fermer le diagramme' },
  program: { ro: 'program', en: 'program', fr: 'programme' },
  creates: { ro: '«creează»', en: '«create»', fr: '«crée»' },
  failed: { ro: 'eroare', en: 'error', fr: 'erreur' },
  stillOpen: { ro: 'încă în curs', en: 'still open', fr: 'encore en cours' },
  messages: { ro: 'Mesaje', en: 'Messages', fr: 'Messages' },
  call: {
    ro: '{sender} către {receiver}: {label}',
    en: '{sender} to {receiver}: {label}',
    fr: '{sender} à {receiver} : {label}',
  },
  reply: {
    ro: '{sender}, răspuns la {name}: {label}',
    en: '{sender}, reply to {name}: {label}',
    fr: '{sender}, réponse à {name} : {label}',
  },
  depth: {
    ro: 'Adâncime {depth} din {levels}',
    en: 'Depth {depth} of {levels}',
    fr: 'Profondeur {depth} sur {levels}',
  },
  shallower: { ro: 'Un nivel mai puțin', en: 'One level less', fr: 'Un niveau de moins' },
  deeper: { ro: 'Un nivel mai mult', en: 'One level more', fr: 'Un niveau de plus' },
  inner: {
    ro: '{count} {count|apel|apeluri|de apeluri} în {name}',
    en: '{count} {count|call|calls} inside {name}',
    fr: '{count} {count|appel|appels} dans {name}',
  },
  showOnly: { ro: 'Arată doar {name}', en: 'Show only {name}', fr: 'Ne montrer que {name}' },
  wholeRun: { ro: 'Toată rularea', en: 'The whole run', fr: 'Toute l’exécution' },
  toCaller: { ro: 'Urcă un nivel', en: 'Go up one level', fr: 'Remonter d’un niveau' },
  page: { ro: 'Pagina {page} din {pages}', en: 'Page {page} of {pages}', fr: 'Page {page} sur {pages}' },
  pageBefore: { ro: 'Pagina dinainte', en: 'Previous page', fr: 'Page précédente' },
  pageAfter: { ro: 'Pagina următoare', en: 'Next page', fr: 'Page suivante' },
  exporting: { ro: 'Exportă diagrama', en: 'Export the diagram', fr: 'Exporter le diagramme' },
  exportAs: { ro: 'Descarcă: {format}', en: 'Download as {format}', fr: 'Télécharger en {format}' },
  exportPageAs: {
    ro: 'Descarcă această pagină: {format}',
    en: 'Download this page as {format}',
    fr: 'Télécharger cette page en {format}',
  },
  noCalls: {
    ro: 'În această rulare nu s-a creat niciun obiect și nu s-a apelat nicio metodă. Creează un obiect, cere-i ceva, și vei vedea mesajul aici.',
    en: 'This run made no object and called no method. Make an object, ask it to do something, and the message will be here.',
    fr: 'Cette exécution n’a créé aucun objet et n’a appelé aucune méthode. Crée un objet, demande-lui quelque chose, et le message apparaîtra ici.',
  },
  isCut: {
    ro: 'Diagrama se oprește după {count} de apeluri. Rularea a mers mai departe.',
    en: 'The diagram stops after {count} calls. The run went further.',
    fr: 'Le diagramme s’arrête après {count} appels. L’exécution est allée plus loin.',
  },
  noMemory: {
    ro: 'Programul nu a lăsat destulă memorie pentru diagramă.',
    en: 'The program left too little memory for the diagram.',
    fr: 'Le programme n’a pas laissé assez de mémoire pour le diagramme.',
  },
});
