import { catalogue } from '../../../../platform/i18n/message.ts';

export const markRefusalText = catalogue({
  badPoints: {
    ro: 'Punctajul trebuie să fie un număr de la 0 la {worth}.',
    en: 'The points must be a number from 0 to {worth}.',
    fr: 'Les points doivent être un nombre de 0 à {worth}.',
  },
  longComment: {
    ro: 'Comentariul poate avea cel mult {count} de caractere.',
    en: 'A comment can have at most {count} characters.',
    fr: 'Un commentaire peut avoir au plus {count} caractères.',
  },
  noStep: {
    ro: 'Acest pas nu face parte din lucrare. Întoarceți-vă la note.',
    en: 'This step is not part of the work. Go back to the grades.',
    fr: 'Cette étape ne fait pas partie du travail. Revenez aux notes.',
  },
  noLearner: {
    ro: 'Unul dintre acești elevi nu mai are această lucrare. Reîncărcați pagina.',
    en: 'One of these learners no longer has this work. Reload the page.',
    fr: 'L’un de ces élèves n’a plus ce travail. Rechargez la page.',
  },
  noGradable: {
    ro: 'Clasa nu are această temă sau acest test. Poate că a fost șters.',
    en: 'The class has no such assignment or test. It may have been deleted.',
    fr: 'La classe n’a pas ce devoir ou ce contrôle. Il a peut-être été supprimé.',
  },
  unfinished: {
    ro: 'Notele pot fi arătate elevilor după ce testul s-a încheiat pentru toți.',
    en: 'Grades can be released once the test has closed for everyone.',
    fr: 'Les notes pourront être publiées quand le contrôle sera terminé pour tous.',
  },
  notKept: {
    ro: 'Browserul nu are loc sau nu păstrează date. Eliberați spațiu și încercați din nou.',
    en: 'This browser has no room, or keeps no data. Make room, and try again.',
    fr: 'Ce navigateur n’a plus de place, ou ne garde pas de données. Faites de la place, puis réessayez.',
  },
});
