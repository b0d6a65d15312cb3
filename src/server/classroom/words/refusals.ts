import { catalogue } from '../../../platform/i18n/message.ts';

export const apiRefusalText = catalogue({
  invalid: {
    ro: 'Serverul nu a înțeles cererea. Pagina trebuie reîncărcată.',
    en: 'The server did not understand the request. Try reloading the page.',
    fr: 'Le serveur n’a pas compris la demande. Il faut recharger la page.',
  },
  badName: {
    ro: 'Un nume trebuie să aibă între 1 și {count} de caractere.',
    en: 'A name must have from 1 to {count} characters.',
    fr: 'Un nom doit avoir de 1 à {count} caractères.',
  },
  badComment: {
    ro: 'Un comentariu trebuie să aibă între 1 și {count} de caractere.',
    en: 'A comment must have from 1 to {count} characters.',
    fr: 'Un commentaire doit avoir de 1 à {count} caractères.',
  },
  signedOut: {
    ro: 'Conectarea s-a încheiat. Este nevoie de o nouă conectare.',
    en: 'This sign-in has ended. Sign in again.',
    fr: 'Cette connexion a pris fin. Il faut se connecter à nouveau.',
  },
  forbidden: {
    ro: 'Acest lucru nu este permis de aici.',
    en: 'That is not allowed from here.',
    fr: 'Ce n’est pas permis d’ici.',
  },
  notFound: {
    ro: 'Nu există așa ceva pe server. Poate a fost șters între timp.',
    en: 'There is no such thing on the server. It may have been erased meanwhile.',
    fr: 'Cela n’existe pas sur le serveur. Peut-être a-t-on effacé cet élément entre-temps.',
  },
  tooLarge: {
    ro: 'Este prea mult pentru o singură trimitere: serverul primește cel mult {kilobytes} kB.',
    en: 'That is too much to send at once: the server takes at most {kilobytes} kB.',
    fr: 'C’est trop pour un seul envoi : le serveur accepte au plus {kilobytes} ko.',
  },
  quota: {
    ro: 'Locul de pe server, de {megabytes} MB, s-a umplut. Ștergerea unor programe mari face din nou loc.',
    en: 'Your {megabytes} MB on the server are full. Delete some large programs to make room.',
    fr: 'Les {megabytes} Mo réservés sur le serveur sont pleins. Supprimer de gros programmes refait de la place.',
  },
  tooFast: {
    ro: 'Au venit prea multe cereri deodată. Serverul răspunde din nou în câteva clipe.',
    en: 'Too many requests came at once. The server will answer again in a moment.',
    fr: 'Trop de demandes sont arrivées à la fois. Le serveur répondra de nouveau dans un instant.',
  },
  internal: {
    ro: 'Ceva nu a mers pe server. Greșeala este a lui Aprinde.',
    en: 'Something went wrong on the server. The fault is Aprinde’s.',
    fr: 'Quelque chose a échoué sur le serveur. La faute vient d’Aprinde.',
  },
  wrongCode: {
    ro: 'Nicio clasă nu are acest cod. Uită-te încă o dată pe cartonaș.',
    en: 'No class has this code. Look at your card again.',
    fr: 'Aucune classe n’a ce code. Regarde encore ta carte.',
  },
  wrongSecret: {
    ro: 'Nu acesta este secretul pentru {name}. Uită-te încă o dată pe cartonaș sau întreabă-ți profesorul.',
    en: 'That is not the secret of {name}. Look at your card again, or ask your teacher.',
    fr: 'Ce n’est pas le secret de {name}. Regarde encore ta carte, ou demande à ton professeur.',
  },
  wrongKey: {
    ro: 'Acest link nu mai este valabil. Folosiți-l pe cel afișat de server la pornire sau cereți o nouă invitație.',
    en: 'This link is not valid any more. Use the one that the server prints when it starts, or ask for a new invitation.',
    fr: 'Ce lien n’est plus valable. Utilisez celui que le serveur affiche au démarrage, ou demandez une nouvelle invitation.',
  },
  tooManyGuesses: {
    ro: 'Au fost prea multe încercări greșite. Mai așteaptă {seconds} {seconds|secundă|secunde|de secunde}.',
    en: 'There have been too many wrong tries. Wait {seconds} {seconds|second|seconds}.',
    fr: 'Il y a eu trop d’essais incorrects. Attends {seconds} {seconds|seconde|secondes}.',
  },
  noSuchPack: {
    ro: 'Serverul nu are acest pachet sau acest pas.',
    en: 'The server does not have this pack or this step.',
    fr: 'Le serveur n’a pas ce parcours ou cette étape.',
  },
});
