import { catalogue } from '../../../platform/i18n/message.ts';

export const soundText = catalogue({
  mute: { ro: 'Fără sunet', en: 'Mute', fr: 'Couper le son' },
  playMelody: { ro: 'Ascultă melodia', en: 'Play the melody', fr: 'Écouter la mélodie' },
  stopMelody: { ro: 'Oprește melodia', en: 'Stop the melody', fr: 'Arrêter la mélodie' },
});
