import { catalogue } from '../../../../platform/i18n/message.ts';

export const myGradesText = catalogue({
  title: { ro: 'Notele mele', en: 'My grades', fr: 'Mes notes' },
  latest: { ro: 'Cea mai nouă: {moment}', en: 'The newest: {moment}', fr: 'La plus récente : {moment}' },
  none: {
    ro: 'Încă nu ai nicio notă. Le vei vedea aici când ți le arată profesorul.',
    en: 'You have no grades yet. You will see them here when your teacher gives them out.',
    fr: 'Tu n’as pas encore de note. Tu les verras ici quand ton professeur les publiera.',
  },
  notInPairs: {
    ro: 'Notele sunt ale fiecăruia. Intră în clasă fără coleg ca să le vezi pe ale tale.',
    en: 'Grades are private. Enter the class without a partner to see yours.',
    fr: 'Les notes sont personnelles. Entre dans la classe sans binôme pour voir les tiennes.',
  },
});
