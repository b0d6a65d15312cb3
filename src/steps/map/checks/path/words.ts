import { catalogue } from '../../../../platform/i18n/message.ts';

export const pathCheckText = catalogue({
  title: {
    ro: 'Căutarea găsește un drum bun',
    en: 'The search finds a right path',
    fr: 'La recherche trouve un bon chemin',
  },
  noRoutes: {
    ro: 'Verificarea nu are nicio hartă: dă-i `routes`, `random` sau amândouă.',
    en: 'The check has no map: give it `routes`, `random` or both.',
    fr: 'La vérification n’a aucune carte : donnez-lui `routes`, `random` ou les deux.',
  },
  blockedStart: {
    ro: 'Startul trebuie să fie un loc liber de pe hartă, iar ținta să fie pe hartă.',
    en: 'The start must be a free place on the map, and the goal must be on the map.',
    fr: 'Le départ doit être un endroit libre de la carte, et la cible doit être sur la carte.',
  },
});
