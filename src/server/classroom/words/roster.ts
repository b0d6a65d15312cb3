import { catalogue } from '../../../platform/i18n/message.ts';

export const rosterText = catalogue({
  tooManyTeachers: {
    ro: 'Un server poate avea cel mult {count} {count|profesor|profesori|de profesori}.',
    en: 'A server can have at most {count} {count|teacher|teachers}.',
    fr: 'Un serveur peut avoir au plus {count} {count|enseignant|enseignants}.',
  },
  tooManyClassrooms: {
    ro: 'Un profesor poate avea cel mult {count} {count|clasă|clase|de clase}. Exportați și ștergeți una veche.',
    en: 'A teacher can have at most {count} {count|class|classes}. Export and erase an old one.',
    fr: 'Un enseignant peut avoir au plus {count} {count|classe|classes}. Exportez puis effacez une ancienne classe.',
  },
  tooManyLearners: {
    ro: 'O clasă poate avea cel mult {count} {count|elev|elevi|de elevi}, cu tot cu cei scoși. Nu a fost adăugat nimeni.',
    en: 'A class can have at most {count} {count|learner|learners}, counting removed ones. Nobody was added.',
    fr: 'Une classe peut avoir au plus {count} {count|élève|élèves}, en comptant les élèves retirés. Personne n’a été ajouté.',
  },
  tooManyPacks: {
    ro: 'O clasă poate avea cel mult {count} {count|pachet|pachete|de pachete}. Retrageți mai întâi unul.',
    en: 'A class can have at most {count} {count|pack|packs}. Take one back first.',
    fr: 'Une classe peut avoir au plus {count} parcours. Retirez-en un d’abord.',
  },
  tooManyComments: {
    ro: 'Un elev poate avea cel mult {count} {count|comentariu|comentarii|de comentarii}. Ștergeți câteva mai vechi.',
    en: 'A learner can have at most {count} {count|comment|comments}. Delete some old ones.',
    fr: 'Un élève peut avoir au plus {count} {count|commentaire|commentaires}. Supprimez-en quelques anciens.',
  },
  nameTaken: {
    ro: 'În clasă este deja un elev cu numele {name}. Adăugați o inițială, ca să se poată deosebi.',
    en: 'The class already has a learner called {name}. Add an initial, so that they can tell which is which.',
    fr: 'La classe a déjà un élève qui s’appelle {name}. Ajoutez une initiale pour les distinguer.',
  },
  classroomNameTaken: {
    ro: 'Aveți deja o clasă cu numele {name}.',
    en: 'You already have a class called {name}.',
    fr: 'Vous avez déjà une classe qui s’appelle {name}.',
  },
  colleagueNameTaken: {
    ro: 'Ați invitat deja pe cineva cu numele {name}. Dacă și-a pierdut linkul, faceți-i unul nou.',
    en: 'You have already invited someone called {name}. If they lost their link, make them a new one.',
    fr: 'Vous avez déjà invité quelqu’un qui s’appelle {name}. Si son lien est perdu, créez-en un nouveau.',
  },
  colleagueHasClassrooms: {
    ro: '{name} mai are clase pe acest server. Ele trebuie exportate și șterse mai întâi.',
    en: '{name} still has classes on this server. They must be exported and erased first.',
    fr: '{name} a encore des classes sur ce serveur. Il faut d’abord les exporter et les effacer.',
  },
  olderPack: {
    ro: 'Clasa are deja versiunea {newer} a acestui pachet, mai nouă decât versiunea {version}.',
    en: 'The class already has version {newer} of this pack, which is newer than version {version}.',
    fr: 'La classe a déjà la version {newer} de ce parcours, plus récente que la version {version}.',
  },
});
