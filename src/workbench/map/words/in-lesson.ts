import { catalogue } from '../../../platform/i18n/message.ts';

/** Every lesson loads these, so the map editor’s words are apart. */
export const lessonMapText = catalogue({
  tab: { ro: 'Hartă', en: 'Map', fr: 'Carte' },
  takeOver: {
    ro: 'Pune harta în fila Hartă',
    en: 'Put this map in the Map tab',
    fr: 'Mettre cette carte dans l’onglet Carte',
  },
  taken: {
    ro: 'Harta este acum în fila Hartă.',
    en: 'The map is now in the Map tab.',
    fr: 'La carte est maintenant dans l’onglet Carte.',
  },
  rightPath: { ro: 'Un drum bun', en: 'A right path', fr: 'Un bon chemin' },
  yourPath: { ro: 'Drumul tău', en: 'Your path', fr: 'Ton chemin' },
});

export const legendText = catalogue({
  start: { ro: 'start', en: 'start', fr: 'départ' },
  goal: { ro: 'țintă', en: 'goal', fr: 'cible' },
  path: { ro: 'drum', en: 'path', fr: 'chemin' },
  looked: { ro: 'cercetat', en: 'looked at', fr: 'regardé' },
  at: { ro: 'greșeala', en: 'the fault', fr: 'l’erreur' },
});
