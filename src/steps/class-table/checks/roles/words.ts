import { catalogue } from '../../../../platform/i18n/message.ts';

export const rolesCheckText = catalogue({
  title: {
    ro: 'Clasele necesare există',
    en: 'The classes that are needed are there',
    fr: 'Les classes nécessaires sont là',
  },
  signaturesNeedFormat: {
    ro: '`signatures` cere `format: {format}`.',
    en: '`signatures` needs `format: {format}`.',
    fr: '`signatures` demande `format: {format}`.',
  },
  unknownRole: {
    ro: 'Rolul `{id}` nu e definit în `roles`.',
    en: 'The role `{id}` is not defined under `roles`.',
    fr: 'Le rôle `{id}` n’est pas défini dans `roles`.',
  },
});
