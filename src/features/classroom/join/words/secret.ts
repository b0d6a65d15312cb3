import { catalogue } from '../../../../platform/i18n/message.ts';

export const secretText = catalogue({
  secretOf: {
    ro: 'Secretul de pe cartonaș ({name})',
    en: 'The secret on the card of {name}',
    fr: 'Le secret sur la carte ({name})',
  },
  open: { ro: 'Începe', en: 'Start', fr: 'Commencer' },
  length: {
    ro: 'Un secret are {count} cifre. Uită-te încă o dată pe cartonaș.',
    en: 'A secret has {count} digits. Look at your card again.',
    fr: 'Un secret a {count} chiffres. Regarde encore ta carte.',
  },
  wrong: {
    ro: 'Nu acesta este secretul pe care {name} l-a folosit ultima dată pe acest calculator.',
    en: 'That is not the secret that {name} last used on this computer.',
    fr: '{name} a utilisé un autre secret la dernière fois sur cet ordinateur.',
  },
  wrongWhileAway: {
    ro: 'Nu acesta este secretul pe care {name} l-a folosit ultima dată aici. Serverul nu răspunde, așa că unul nou încă nu merge.',
    en: 'That is not the secret that {name} last used here. The server does not answer, so a new one will not work yet.',
    fr: '{name} a utilisé un autre secret ici la dernière fois. Le serveur ne répond pas : un nouveau secret ne marche donc pas encore.',
  },
  replaced: {
    ro: '{name} are acum alt secret. Cere-i-l profesorului. Munca de aici te așteaptă.',
    en: '{name} has a new secret. Ask your teacher for it. The work here is waiting for you.',
    fr: '{name} a un nouveau secret. Demande-le à ton professeur. Le travail d’ici t’attend.',
  },
  notInClass: {
    ro: '{name} nu mai este pe lista clasei. Vorbește cu profesorul. Munca rămâne în acest browser.',
    en: '{name} is no longer on the class’s list. Talk to your teacher. The work stays in this browser.',
    fr: '{name} n’est plus sur la liste de la classe. Parles-en à ton professeur. Le travail reste dans ce navigateur.',
  },
  oneOfTwo: {
    ro: 'Lipsește unul dintre voi? Lasă-i căsuța goală.',
    en: 'Is one of you away? Leave their box empty.',
    fr: 'L’un de vous est absent ? Laisse sa case vide.',
  },
  needsBoth: {
    ro: 'Ca să lucrați în doi trebuie ambele secrete. Fără coleg, intră în clasă cu numele tău sau ia munca într-un fișier.',
    en: 'Working as a pair takes both secrets. On your own, join the class under your name, or take the work as a file.',
    fr: 'Pour travailler à deux, il faut les deux secrets. Sans ton binôme, rejoins la classe à ton nom, ou emporte le travail dans un fichier.',
  },
  download: { ro: 'Descarcă munca noastră', en: 'Download our work', fr: 'Télécharger notre travail' },
});
