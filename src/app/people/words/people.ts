import { catalogue } from '../../../platform/i18n/message.ts';

export const peopleText = catalogue({
  who: { ro: 'Cine lucrează?', en: 'Who is working?', fr: 'Qui travaille ?' },
  whoHelp: {
    ro: 'În acest browser, munca fiecăruia stă separat. Alege-ți numele.',
    en: 'This browser keeps each person’s work apart. Choose your name.',
    fr: 'Ce navigateur garde à part le travail de chacun. Choisis ton nom.',
  },
  someoneElse: {
    ro: 'Lucrează altcineva?',
    en: 'Is someone else working?',
    fr: 'Quelqu’un d’autre travaille ?',
  },
  addHelp: {
    ro: 'Fiecare are programele și lecțiile lui. La fiecare vizită, Aprinde va întreba cine lucrează.',
    en: 'Each person has their own programs and lessons. At each visit, Aprinde will ask who is working.',
    fr: 'Chacun a ses propres programmes et leçons. À chaque visite, Aprinde demandera qui travaille.',
  },
  name: { ro: 'Numele', en: 'Name', fr: 'Nom' },
  newName: { ro: 'Numele persoanei noi', en: 'The new person’s name', fr: 'Le nom de la nouvelle personne' },
  earlierName: {
    ro: 'Cine a lucrat aici până acum? (dacă știi)',
    en: 'Who has worked here so far? (if you know)',
    fr: 'Qui a travaillé ici jusqu’à présent ? (si tu le sais)',
  },
  start: { ro: 'Începe', en: 'Start', fr: 'Commencer' },
  nameMissing: { ro: 'Scrie un nume.', en: 'Write a name.', fr: 'Écris un nom.' },
  nameTaken: {
    ro: 'Există deja aici cineva cu numele {name}. Dacă ești tu, alege-te din listă. Dacă nu, adaugă și numele de familie.',
    en: 'There is already a {name} here. If that is you, choose your name from the list. If not, add your family name.',
    fr: 'Il y a déjà quelqu’un qui s’appelle {name} ici. Si c’est toi, choisis ton nom dans la liste. Sinon, ajoute ton nom de famille.',
  },
  sameNames: {
    ro: 'Cele două persoane au nevoie de nume diferite.',
    en: 'The two people need different names.',
    fr: 'Il faut un nom différent pour chacune des deux personnes.',
  },
  rename: { ro: 'Schimbă numele', en: 'Change the name', fr: 'Changer le nom' },
  workAsPair: { ro: 'Lucrăm în doi', en: 'Work as a pair', fr: 'Travailler à deux' },
  changePair: { ro: 'Schimbă perechea', en: 'Change the pair', fr: 'Changer de binôme' },
  bringWork: { ro: 'Adu munca de dinainte', en: 'Bring earlier work', fr: 'Reprendre un ancien travail' },
  unsaved: {
    ro: 'O parte din munca ta nu este salvată în browser. Descarc-o înainte să pleci sau să lași locul altcuiva.',
    en: 'Some of your work is not saved in the browser. Download it before you leave or switch.',
    fr: 'Une partie de ton travail n’est pas enregistrée dans le navigateur. Télécharge-le avant de partir ou de changer de personne.',
  },
  remove: { ro: 'Șterge din acest browser', en: 'Remove from this browser', fr: 'Retirer de ce navigateur' },
  removeWarning: {
    ro: '{name}: toate programele, răspunsurile și progresul vor fi șterse din acest browser. Nu se mai pot aduce înapoi decât dintr-un fișier descărcat.',
    en: 'All the programs, answers and progress of {name} will be erased from this browser. Only a downloaded file can bring them back.',
    fr: '{name} : tous les programmes, les réponses et la progression seront effacés de ce navigateur. Seul un fichier téléchargé pourra les ramener.',
  },
  removeCopyWarning: {
    ro: '{name}: copia din acest browser va fi ștearsă. Ce a ajuns pe serverul clasei rămâne acolo. Ce nu a fost trimis se pierde, dacă nu descarci un fișier.',
    en: 'This browser’s copy of the work of {name} will be erased. What has reached the class’s server stays there. What has not is lost, unless you download a file.',
    fr: '{name} : la copie de ce navigateur sera effacée. Ce qui est arrivé sur le serveur de la classe y reste. Le reste sera perdu, sauf si tu télécharges un fichier.',
  },
  removeLockedWarning: {
    ro: '{name}: tot ce a lucrat în acest browser va fi șters, iar ce nu a ajuns pe server se pierde. Doar profesorul poate descărca o copie, după ce intră cu linkul său.',
    en: 'All that {name} has in this browser will be erased, and what has not reached the server is lost. Only the teacher can download a copy, after signing in with their link.',
    fr: '{name} : tout son travail sera effacé de ce navigateur, et ce qui n’est pas arrivé sur le serveur sera perdu. Seul le professeur peut en télécharger une copie, une fois connecté avec son lien.',
  },
  removeForGood: { ro: 'Șterge de tot', en: 'Erase for good', fr: 'Effacer pour de bon' },
  keep: { ro: 'Păstrează', en: 'Keep it', fr: 'Garder' },
  leftElsewhere: {
    ro: '{name} a plecat, din altă filă. Fila aceasta are lucruri pe care browserul nu le-a putut salva: descarcă-le acum.',
    en: '{name} has left, in another tab. This tab has work that the browser could not save: download it now.',
    fr: '{name} a terminé sa séance dans un autre onglet. Celui-ci contient du travail que le navigateur n’a pas pu enregistrer : télécharge-le maintenant.',
  },
  removedElsewhere: {
    ro: '{name} nu mai este în acest browser: ștergerea s-a făcut din altă filă. Cât timp rămâi pe această pagină, munca se mai poate descărca.',
    en: '{name} was removed from this browser, in another tab. While you stay on this page, the work can still be downloaded.',
    fr: 'Un autre onglet a retiré {name} de ce navigateur. Tant que tu restes sur cette page, le travail peut encore être téléchargé.',
  },
  goOn: { ro: 'Mergi mai departe', en: 'Go on', fr: 'Continuer' },
});

/** How the last visit ended. */
export const farewellText = catalogue({
  kept: {
    ro: 'La revedere, {name}! Munca ta rămâne în acest browser.',
    en: 'Goodbye, {name}! Your work stays in this browser.',
    fr: 'Au revoir, {name} ! Ton travail reste dans ce navigateur.',
  },
  unsaved: {
    ro: 'La revedere, {name}! Browserul nu a putut salva toată munca ta, așa că ultimele schimbări pot lipsi.',
    en: 'Goodbye, {name}! The browser could not save all your work, so your latest changes may be missing.',
    fr: 'Au revoir, {name} ! Le navigateur n’a pas pu enregistrer tout ton travail : tes derniers changements peuvent manquer.',
  },
  sent: {
    ro: 'La revedere, {name}! Toată munca este pe serverul clasei și a fost ștearsă de pe acest calculator.',
    en: 'Goodbye, {name}! All your work is on the class’s server, and is gone from this computer.',
    fr: 'Au revoir, {name} ! Tout le travail est sur le serveur de la classe, et n’est plus sur cet ordinateur.',
  },
  unsent: {
    ro: 'La revedere, {name}! Serverul clasei poate să nu aibă încă totul, așa că munca rămâne în acest browser și se deschide cu secretul.',
    en: 'Goodbye, {name}! The class’s server may not have everything yet, so your work stays in this browser, and opens with your secret.',
    fr: 'Au revoir, {name} ! Le serveur de la classe n’a peut-être pas encore tout : le travail reste dans ce navigateur, et s’ouvre avec le secret.',
  },
  removed: {
    ro: '{name} nu mai este în acest browser.',
    en: '{name} has been removed from this browser.',
    fr: '{name} n’est plus dans ce navigateur.',
  },
  elsewhere: {
    ro: '{name} a plecat, din altă filă.',
    en: '{name} has left, in another tab.',
    fr: '{name} a terminé sa séance dans un autre onglet.',
  },
});
