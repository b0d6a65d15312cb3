import { catalogue } from '../../../../platform/i18n/message.ts';

export const enterText = catalogue({
  code: { ro: 'Codul clasei', en: 'The class’s code', fr: 'Le code de la classe' },
  codeHelp: {
    ro: 'Îl găsești pe cartonașul tău sau pe tablă.',
    en: 'It is on your card, or on the board.',
    fr: 'Il est sur ta carte, ou au tableau.',
  },
  codeLength: {
    ro: 'Codul unei clase are {count} litere. Uită-te încă o dată pe cartonaș.',
    en: 'A class’s code has {count} letters. Look at your card again.',
    fr: 'Le code d’une classe a {count} lettres. Regarde encore ta carte.',
  },
  next: { ro: 'Mai departe', en: 'Next', fr: 'Suivant' },
  who: { ro: 'Alege-ți numele', en: 'Choose your name', fr: 'Choisis ton nom' },
  whoWith: {
    ro: 'Cine lucrează cu {name}?',
    en: 'Who is working with {name}?',
    fr: 'Qui travaille avec {name} ?',
  },
  notListed: {
    ro: 'Nu găsești numele? Spune-i profesorului.',
    en: 'Is the name not here? Tell your teacher.',
    fr: 'Le nom n’y est pas ? Dis-le à ton professeur.',
  },
  otherClass: { ro: 'Altă clasă', en: 'Another class', fr: 'Une autre classe' },
  alone: { ro: 'Lucrez fără coleg', en: 'I will work alone', fr: 'Je travaille sans binôme' },
  hello: { ro: 'Salut, {name}!', en: 'Hello, {name}!', fr: 'Bonjour, {name} !' },
  start: { ro: 'Începe', en: 'Start', fr: 'Commencer' },
  asPair: { ro: 'Suntem doi', en: 'There are two of us', fr: 'Nous sommes deux' },
  pairHelp: {
    ro: 'Ce lucrați împreună ajunge la amândoi.',
    en: 'What you do together goes to both of you.',
    fr: 'Ce que vous faites ensemble est gardé pour vous deux.',
  },
  notMe: { ro: 'Nu acesta e numele meu', en: 'That is not my name', fr: 'Ce n’est pas mon nom' },
  workMeanwhile: {
    ro: 'Dacă numele tău este aici, poți lucra mai departe. Munca se trimite când revine serverul.',
    en: 'If your name is here, you can go on working. Your work is sent when the server is back.',
    fr: 'Si ton nom est ici, tu peux continuer à travailler. Ton travail partira au retour du serveur.',
  },
});
