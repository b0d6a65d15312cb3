import { catalogue } from '../../../../platform/i18n/message.ts';

export const earlierWorkText = catalogue({
  title: { ro: 'Ai mai lucrat aici?', en: 'Have you worked here before?', fr: 'As-tu déjà travaillé ici ?' },
  ask: {
    ro: 'În acest browser s-a lucrat și în afara clasei. Bifează doar ce este al tău: o copie ajunge la numele tău din clasă, unde o vede și profesorul.',
    en: 'This browser has work that was done outside the class. Tick it only if it is yours: a copy goes under your name in the class, where your teacher sees it.',
    fr: 'Ce navigateur contient du travail fait hors de la classe. Coche-le seulement s’il est à toi : une copie ira à ton nom dans la classe, où ton professeur la verra.',
  },
  askPair: {
    ro: 'În acest browser s-a lucrat și în afara clasei. Bifați doar ce este al vostru: o copie ajunge la amândoi în clasă, unde o vede și profesorul.',
    en: 'This browser has work that was done outside the class. Tick it only if it is yours: a copy goes to both of you in the class, where your teacher sees it.',
    fr: 'Ce navigateur contient du travail fait hors de la classe. Cochez-le seulement s’il est à vous : une copie ira à vous deux dans la classe, où votre professeur la verra.',
  },
  workOf: { ro: 'Ce a lucrat {name}', en: 'The work of {name}', fr: 'Le travail fait par {name}' },
  unnamed: {
    ro: 'Ce a lucrat cineva care nu și-a spus numele',
    en: 'The work of someone who gave no name',
    fr: 'Le travail de quelqu’un qui n’a pas donné son nom',
  },
  summary: {
    ro: 'Programe și răspunsuri: {works}. Pași reușiți: {passes}. Ultima schimbare: {when}.',
    en: 'Programs and answers: {works}. Steps passed: {passes}. Last change: {when}.',
    fr: 'Programmes et réponses : {works}. Étapes réussies : {passes}. Dernier changement : {when}.',
  },
  bring: { ro: 'Adu în clasă', en: 'Bring it along', fr: 'L’apporter dans la classe' },
  move: {
    ro: 'Apoi șterge originalul de pe acest calculator',
    en: 'Then erase the original from this computer',
    fr: 'Puis effacer l’original de cet ordinateur',
  },
  moveHelp: {
    ro: 'Altfel, îl poate deschide oricine se așază aici. Se șterge, cu tot cu programele aruncate, doar după ce ajunge pe serverul clasei.',
    en: 'Otherwise anyone who sits here can open it. It goes, with its deleted programs, only once the class’s server has the work.',
    fr: 'Sinon, toute personne qui s’assoit ici peut l’ouvrir. Il n’est effacé, avec ses programmes supprimés, qu’une fois le travail arrivé sur le serveur de la classe.',
  },
  notMoved: {
    ro: 'Munca a fost copiată, dar serverul clasei poate să nu o aibă pe toată, așa că originalul a rămas. Încearcă din nou sau continuă fără să-l ștergi.',
    en: 'The work is copied, but the class’s server may not have all of it, so the original stays. Try again, or go on without erasing it.',
    fr: 'Le travail est copié, mais le serveur de la classe n’a peut-être pas tout : l’original reste donc ici. Réessaie, ou continue sans l’effacer.',
  },
  without: { ro: 'Continuă fără', en: 'Go on without it', fr: 'Continuer sans' },
  none: {
    ro: 'În acest browser nu este altă muncă pe numele tău sau fără nume. Dacă ai un fișier, deschide-l din „Programele mele”.',
    en: 'This browser has no other work under your name, or under none. If you have a file, open it from “My programs”.',
    fr: 'Ce navigateur n’a pas d’autre travail à ton nom, ni sans nom. Si tu as un fichier, ouvre-le depuis « Mes programmes ».',
  },
  notCopied: {
    ro: 'Browserul nu a putut salva copia. Munca a rămas unde era.',
    en: 'The browser could not save the copy. The work is still where it was.',
    fr: 'Le navigateur n’a pas pu enregistrer la copie. Le travail est resté où il était.',
  },
});
