import { catalogue } from '../../i18n/message.ts';

/** Words that every page shares. */
export const appText = catalogue({
  duplicate: { ro: 'Fă o copie', en: 'Duplicate', fr: 'Dupliquer' },
  delete: { ro: 'Șterge', en: 'Delete', fr: 'Supprimer' },
  skip: { ro: 'Sari la conținut', en: 'Skip to the content', fr: 'Aller au contenu' },
  places: { ro: 'Paginile site-ului', en: 'Pages of the site', fr: 'Pages du site' },
  myPrograms: { ro: 'Programele mele', en: 'My programs', fr: 'Mes programmes' },
  teachers: { ro: 'Pentru profesori', en: 'For teachers', fr: 'Pour les enseignants' },
  gallery: { ro: 'Galerie', en: 'Gallery', fr: 'Galerie' },
  reference: { ro: 'Referință', en: 'Reference', fr: 'Référence' },
  online: { ro: 'Online', en: 'Online', fr: 'En ligne' },
  playWithFriend: { ro: 'Joacă cu un prieten', en: 'Play with a friend', fr: 'Jouer avec un ami' },
  playFinished: { ro: 'Joacă jocul terminat', en: 'Play the finished game', fr: 'Jouer au jeu terminé' },
  newProgram: { ro: 'Program nou', en: 'New program', fr: 'Nouveau programme' },
  language: { ro: 'Limba', en: 'Language', fr: 'Langue' },
  settings: { ro: 'Setări', en: 'Settings', fr: 'Réglages' },
  darkTheme: { ro: 'Temă întunecată', en: 'Dark theme', fr: 'Thème sombre' },
  lightTheme: { ro: 'Temă luminoasă', en: 'Light theme', fr: 'Thème clair' },
  loading: { ro: 'Se încarcă…', en: 'Loading…', fr: 'Chargement…' },
  close: { ro: 'Închide', en: 'Close', fr: 'Fermer' },
  save: { ro: 'Salvează', en: 'Save', fr: 'Enregistrer' },
  undo: { ro: 'Anulează', en: 'Undo', fr: 'Annuler' },
  reload: { ro: 'Reîncarcă pagina', en: 'Reload the page', fr: 'Recharger la page' },
  goHome: { ro: 'La prima pagină', en: 'Go to the home page', fr: 'Aller à l’accueil' },
  downloadWork: {
    ro: 'Descarcă tot ce am lucrat',
    en: 'Download all my work',
    fr: 'Télécharger tout mon travail',
  },
  noSuchPage: {
    ro: 'Nu există nicio pagină la această adresă.',
    en: 'There is no page at this address.',
    fr: 'Il n’y a pas de page à cette adresse.',
  },
  didNotWork: { ro: 'Nu a mers', en: 'That did not work', fr: 'Cela n’a pas marché' },
  ourFault: {
    ro: 'Ceva n-a mers în Aprinde. Greșeala este a noastră, nu a ta. Încearcă din nou.',
    en: 'Something went wrong inside Aprinde. The fault is ours, not yours. Try again.',
    fr: 'Quelque chose s’est mal passé dans Aprinde. L’erreur vient de nous, pas de toi. Réessaie.',
  },
  didNotLoad: {
    ro: 'O parte din Aprinde nu s-a încărcat. Verifică legătura la rețea și reîncarcă pagina.',
    en: 'A part of Aprinde did not load. Check your connection, and reload the page.',
    fr: 'Une partie d’Aprinde ne s’est pas chargée. Vérifie ta connexion, puis recharge la page.',
  },
  galleryLead: {
    ro: 'Joacă-te, citește programul, apoi schimbă-l cum vrei tu.',
    en: 'Play, read the program, then change it any way you like.',
    fr: 'Joue, lis le programme, puis modifie-le comme tu veux.',
  },
  startLearning: { ro: 'Începe să înveți', en: 'Start learning', fr: 'Commencer à apprendre' },
});
