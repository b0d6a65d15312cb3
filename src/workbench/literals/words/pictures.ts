import { catalogue } from '../../../platform/i18n/message.ts';

/** A picture in the code. */
export const pictureText = catalogue({
  picture: { ro: 'Imagine', en: 'Picture', fr: 'Image' },
  paint: { ro: 'Pictează imaginea', en: 'Paint the picture', fr: 'Peindre l’image' },
  width: { ro: 'Lățime', en: 'Width', fr: 'Largeur' },
  height: { ro: 'Înălțime', en: 'Height', fr: 'Hauteur' },
  write: { ro: 'Pune în cod', en: 'Put in the code', fr: 'Mettre dans le code' },
  cancel: { ro: 'Renunță', en: 'Cancel', fr: 'Annuler' },
  gone: {
    ro: 'Codul s-a schimbat cât ai pictat, iar imaginea nu mai este acolo. Iată ce ai pictat, ca să poți copia.',
    en: 'The code changed while you were painting, and the picture is no longer there. Here is what you painted, to copy.',
    fr: 'Le code a changé pendant que tu peignais, et l’image n’y est plus. Voici ton dessin, à copier.',
  },
});
