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
    fr: 'Le parcours a changé depuis sa distribution : voici donc la version {version}. Les élèves gardent leurs réponses.',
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
  localLink: {
    ro: 'Linkul duce la acest calculator, deci nu va merge de pe altul. Deschideți Aprinde la adresa pe care o folosesc elevii.',
    en: 'The link points at this computer, so it will not work from another. Open Aprinde at the address that the learners use.',
    fr: 'Le lien désigne cet ordinateur, et ne marchera donc pas depuis un autre. Ouvrez Aprinde à l’adresse qu’utilisent les élèves.',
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
