import { catalogue } from '../../platform/i18n/message.ts';

export const mapOfferText = {
  map: catalogue({
    name: { ro: 'Hartă', en: 'Map', fr: 'Carte' },
    help: {
      ro: 'Elevul desenează o hartă pe care programul dumneavoastră face ce i se cere.',
      en: 'The learner draws a map on which your program does what is asked.',
      fr: 'L’élève dessine une carte sur laquelle votre programme fait ce qui est demandé.',
    },
  }),
};

export const mapFormText = catalogue({
  program: {
    ro: 'Programul rulează pe harta desenată de elev și o citește cu `Harta()`.',
    en: 'The program runs on the map that the learner draws, and reads it with `Harta()`.',
    fr: 'Le programme s’exécute sur la carte dessinée par l’élève, et la lit avec `Harta()`.',
  },
});
