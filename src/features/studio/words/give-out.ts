import { catalogue } from '../../../platform/i18n/message.ts';

/** The ways to give a pack to a class. */
export const giveOutText = catalogue({
  giveOut: { ro: 'Dați lecțiile elevilor', en: 'Give the lessons out', fr: 'Distribuer les leçons' },
  version: {
    ro: 'Aceasta este versiunea {version}.',
    en: 'This is version {version}.',
    fr: 'Voici la version {version}.',
  },
  raisedVersion: {
    ro: 'Pachetul s-a schimbat de când l-ați dat, așa că aceasta este versiunea {version}. Elevii își păstrează răspunsurile.',
    en: 'The pack has changed since it was given out, so this is version {version}. Learners keep their answers.',
    fr: 'Le parcours a changé depuis sa distribution : voici donc la version {version}. Les élèves gardent leurs réponses.',
  },
  asFile: { ro: 'Ca fișier', en: 'As a file', fr: 'En fichier' },
  asFileHelp: {
    ro: 'Elevii îl deschid de pe prima pagină, cu „Am un fișier de la profesor”.',
    en: 'Learners open it from the home page, with “I have a file from my teacher”.',
    fr: 'Les élèves l’ouvrent depuis l’accueil, avec « J’ai un fichier de mon professeur ».',
  },
  downloadFile: {
    ro: 'Descarcă fișierul cu lecții',
    en: 'Download the pack file',
    fr: 'Télécharger le fichier du parcours',
  },
  holdsSecrets: {
    ro: 'Un pachet dat ca lecții conține soluțiile și verificările ascunse, iar un elev le poate găsi. Pentru o notă, dați-l ca test.',
    en: 'A pack that is given as lessons holds its solutions and hidden checks, and a learner can find them. For a grade, give it as a test.',
    fr: 'Un parcours donné comme leçons contient ses solutions et ses vérifications cachées, et un élève peut les trouver. Pour une note, donnez-le en contrôle.',
  },
  forTest: { ro: 'Ca fișier pentru un test', en: 'As a file for a test', fr: 'En fichier pour un contrôle' },
  forTestHelp: {
    ro: 'Nu are soluții, indicii sau verificări ascunse. Elevii încearcă doar exemplele și predau câte un fișier, pe care îl corectați cu acest pachet, în situația clasei. Nu îi poate opri să copieze sau să ceară ajutor.',
    en: 'It has no solutions, hints or hidden checks. Learners can only try the examples, and each hands in a file, which you mark with this pack in the class overview. It cannot stop them from copying or getting help.',
    fr: 'Il n’a ni solutions, ni indices, ni vérifications cachées. Les élèves essaient seulement les exemples, puis rendent un fichier, que vous corrigez avec ce parcours dans le suivi de la classe. Il ne peut pas les empêcher de copier ou de se faire aider.',
  },
  downloadTestFile: {
    ro: 'Descarcă fișierul pentru test',
    en: 'Download the file for a test',
    fr: 'Télécharger le fichier du contrôle',
  },
  makingTestFile: { ro: 'Pregătesc fișierul…', en: 'Making the file…', fr: 'Préparation du fichier…' },
  forColleague: { ro: 'Pentru un coleg', en: 'For a colleague', fr: 'Pour un collègue' },
  notesLeftOut: {
    ro: 'Notițele pentru profesor lipsesc din tot ce primesc elevii. Acest fișier le cuprinde.',
    en: 'The notes for the teacher are left out of all that learners get. This file has them.',
    fr: 'Les notes pour l’enseignant sont absentes de tout ce que reçoivent les élèves. Ce fichier les contient.',
  },
  downloadWithNotes: {
    ro: 'Descarcă cu notițe',
    en: 'Download with the notes',
    fr: 'Télécharger avec les notes',
  },
  asLink: { ro: 'Ca link', en: 'As a link', fr: 'En lien' },
  tooBigForLink: {
    ro: 'Pachetul e prea mare pentru un link.',
    en: 'This pack is too big for a link.',
    fr: 'Ce parcours est trop gros pour un lien.',
  },
  tooBigForCode: {
    ro: 'Linkul e prea lung pentru un cod QR.',
    en: 'The link is too long for a QR code.',
    fr: 'Le lien est trop long pour un code QR.',
  },
  blockedByMail: {
    ro: 'Unele servicii de e-mail refuză fișierul, fiindcă are programe înăuntru. Puneți-l atunci într-un dosar partajat, pe platforma școlii sau pe un stick.',
    en: 'Some mail services refuse the file, since it holds programs. Put it in a shared folder, on the school’s platform or on a USB stick instead.',
    fr: 'Certaines messageries refusent ce fichier, car il contient des programmes. Déposez-le alors dans un dossier partagé, sur la plateforme de l’école ou sur une clé USB.',
  },
  localLink: {
    ro: 'Linkul duce la acest calculator, deci nu va merge de pe altul. Dați-le elevilor fișierul. Pentru un link, deschideți Aprinde la adresa pe care o folosesc ei. Ciornele vă urmează acolo doar dacă vă conectați ca profesor. Altfel, aduceți fișierul cu „Modifică un fișier cu lecții”.',
    en: 'The link points at this computer, so it will not work from another. Give learners the file. For a link, open Aprinde at the address that they use. Your drafts follow you there only if you sign in as a teacher. Otherwise, bring the file in with “Edit a pack file”.',
    fr: 'Le lien désigne cet ordinateur, et ne marchera donc pas depuis un autre. Donnez le fichier aux élèves. Pour un lien, ouvrez Aprinde à l’adresse qu’ils utilisent. Vos brouillons ne vous y suivent que si vous vous connectez comme enseignant. Sinon, apportez le fichier avec « Modifier un fichier de parcours ».',
  },
  qrCode: { ro: 'Codul QR al linkului', en: 'The link as a QR code', fr: 'Le lien en code QR' },
  inClassroom: {
    ro: 'De pe calculatorul clasei',
    en: 'From the classroom’s computer',
    fr: 'Depuis l’ordinateur de la classe',
  },
  inClassroomHelp: {
    ro: 'Puneți fișierul într-un dosar și porniți serverul. Lecțiile apar pe prima pagină a tuturor.',
    en: 'Put the file in a folder, and start the server. The lessons appear on everyone’s home page.',
    fr: 'Mettez le fichier dans un dossier, puis lancez le serveur. Les leçons apparaissent sur l’accueil de chacun.',
  },
});
