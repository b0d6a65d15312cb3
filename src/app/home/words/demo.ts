import { catalogue } from '../../../platform/i18n/message.ts';

export const demoText = catalogue({
  title: { ro: 'Curcubeu', en: 'Rainbow', fr: 'Arc-en-ciel' },
  picture: {
    ro: 'Cercuri în culorile curcubeului, pe ecranul cu beculețe',
    en: 'Rings in the colours of the rainbow, on the screen of lamps',
    fr: 'Des cercles aux couleurs de l’arc-en-ciel, sur l’écran de lampes',
  },
  press: { ro: 'Apasă pe un beculeț!', en: 'Press any lamp!', fr: 'Appuie sur une lampe !' },
  play: { ro: 'Pornește animația', en: 'Start the animation', fr: 'Lancer l’animation' },
  stop: { ro: 'Oprește animația', en: 'Stop the animation', fr: 'Arrêter l’animation' },
  change: { ro: 'Schimbă acest cod', en: 'Change this code', fr: 'Modifier ce code' },
  intro: {
    ro: 'Acesta este tot programul.',
    en: 'This is the whole program.',
    fr: 'Voici tout le programme.',
  },
});
