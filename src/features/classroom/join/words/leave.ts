import { catalogue } from '../../../../platform/i18n/message.ts';

export const leaveText = catalogue({
  sending: {
    ro: 'Verificăm că serverul clasei are toată munca ta…',
    en: 'Making sure that the class’s server has all your work…',
    fr: 'Nous vérifions que le serveur de la classe a tout ton travail…',
  },
  unconfirmed: {
    ro: 'Nu am putut afla dacă serverul clasei are toată munca ta.',
    en: 'We could not make sure that the class’s server has all your work.',
    fr: 'Nous n’avons pas pu vérifier que le serveur de la classe a tout ton travail.',
  },
  staysUntilSent: {
    ro: 'Munca rămâne în acest browser și se deschide cu secretul tău. Va fi trimisă când Aprinde este deschis aici și serverul răspunde. Dacă acest calculator se șterge peste noapte, ia și un fișier.',
    en: 'Your work stays in this browser, and opens with your secret. It will be sent when Aprinde is open here and the server answers. If this computer is wiped at night, take a file too.',
    fr: 'Ton travail reste dans ce navigateur, et s’ouvre avec ton secret. Il sera envoyé quand Aprinde sera ouvert ici et que le serveur répondra. Si cet ordinateur est effacé la nuit, emporte aussi un fichier.',
  },
  staysUnsent: {
    ro: 'Munca rămâne în acest browser și se deschide cu secretul tău. Până se rezolvă, ce lipsește de pe server nu poate fi trimis. Spune-i profesorului și ia un fișier.',
    en: 'Your work stays in this browser, and opens with your secret. Until this is put right, what the server lacks cannot be sent. Tell your teacher, and take a file.',
    fr: 'Ton travail reste dans ce navigateur, et s’ouvre avec ton secret. Tant que ce n’est pas réglé, ce qui manque au serveur ne peut pas partir. Préviens ton professeur, et emporte un fichier.',
  },
  notKept: {
    ro: 'Nici browserul nu a putut salva tot. Descarcă-ți munca înainte să pleci.',
    en: 'The browser could not save everything either. Download your work before you leave.',
    fr: 'Le navigateur n’a pas pu tout enregistrer non plus. Télécharge ton travail avant de partir.',
  },
  retry: { ro: 'Încearcă din nou', en: 'Try again', fr: 'Réessayer' },
  signInAgain: { ro: 'Conectează-te din nou', en: 'Sign in again', fr: 'Se reconnecter' },
  signInEnded: {
    ro: 'Serverul clasei nu mai primește munca de aici. Poate ai un secret nou: întreabă-ți profesorul. Tot ce ai lucrat este în acest browser și se trimite după ce te conectezi.',
    en: 'The class’s server no longer takes work from here. You may have a new secret: ask your teacher. All that you did is in this browser, and is sent once you sign in.',
    fr: 'Le serveur de la classe n’accepte plus le travail d’ici. Tu as peut-être un nouveau secret : demande à ton professeur. Tout ton travail est dans ce navigateur, et partira dès ta connexion.',
  },
});
