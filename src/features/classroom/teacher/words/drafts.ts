import { catalogue } from '../../../../platform/i18n/message.ts';

export const keptDraftsText = catalogue({
  saved: {
    ro: 'Pachetele scrise de dumneavoastră sunt păstrate și pe server. Le regăsiți oriunde vă conectați.',
    en: 'The packs that you write are kept on the server too. You find them wherever you sign in.',
    fr: 'Les parcours que vous écrivez sont aussi gardés sur le serveur. Vous les retrouvez partout où vous vous connectez.',
  },
  sending: {
    ro: 'Pachetele se pun de acord cu serverul…',
    en: 'Bringing your packs and the server up to date…',
    fr: 'Mise à jour de vos parcours avec le serveur…',
  },
  waiting: {
    ro: 'Serverul nu răspunde. Ultimele schimbări din pachete sunt doar în acest browser și vor fi trimise când revine.',
    en: 'The server does not answer. The latest changes to your packs are in this browser only, and will be sent when it is back.',
    fr: 'Le serveur ne répond pas. Les dernières modifications de vos parcours ne sont que dans ce navigateur, et partiront à son retour.',
  },
  refused: {
    ro: 'Nu toate pachetele dumneavoastră sunt pe server. {reason}',
    en: 'Not all of your packs are on the server. {reason}',
    fr: 'Vos parcours ne sont pas tous sur le serveur. {reason}',
  },
  conflict: {
    ro: '„{name}” a fost modificat pe două calculatoare. Cealaltă variantă este printre versiunile sale.',
    en: '“{name}” was changed on two computers. The other text is among its versions.',
    fr: '« {name} » a été modifié sur deux ordinateurs. L’autre texte se trouve parmi ses versions.',
  },
  found: {
    ro: 'În acest browser sunt pachete scrise fără conectare, care nu sunt pe server. Dacă sunt ale dumneavoastră, luați-le.',
    en: 'This browser has packs that were written without signing in, and are not on the server. If they are yours, bring them along.',
    fr: 'Ce navigateur contient des parcours écrits sans connexion, qui ne sont pas sur le serveur. S’ils sont à vous, reprenez-les.',
  },
  bring: { ro: 'Copiază la pachetele mele', en: 'Copy to my packs', fr: 'Copier dans mes parcours' },
  notMine: { ro: 'Nu este al meu', en: 'Not mine', fr: 'Pas à moi' },
  unsent: {
    ro: 'Serverul nu are ultimele schimbări din pachetele dumneavoastră. Ele rămân în acest browser și vor fi trimise când vă conectați din nou aici.',
    en: 'The server does not have the latest changes to your packs. They stay in this browser, and will be sent when you next sign in here.',
    fr: 'Le serveur n’a pas les dernières modifications de vos parcours. Elles restent dans ce navigateur, et partiront à votre prochaine connexion ici.',
  },
});
