import { catalogue } from '../../../../platform/i18n/message.ts';

export const rolesFormText = catalogue({
  name: { ro: 'Barem pe roluri', en: 'A rubric by role', fr: 'Une grille par rôle' },
  help: {
    ro: 'Anumite clase există, oricum s-ar numi, și au ce le trebuie.',
    en: 'Certain classes exist, whatever they are called, and have what they need.',
    fr: 'Certaines classes existent, quel que soit leur nom, et ont ce qu’il leur faut.',
  },
});
