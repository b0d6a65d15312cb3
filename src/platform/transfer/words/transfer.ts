import { catalogue } from '../../i18n/message.ts';

/** Why a link or a work file cannot be made or opened. */
export const transferText = catalogue({
  tooBigToShare: {
    ro: 'Programul este prea mare ca să încapă într-un link. Descarcă-l și trimite fișierul.',
    en: 'This program is too big to fit in a link. Download it and send the file.',
    fr: 'Ce programme est trop gros pour tenir dans un lien. Télécharge-le et envoie le fichier.',
  },
  linkTruncated: {
    ro: 'Acestui link îi lipsește sfârșitul. Copiază-l din nou, în întregime, sau cere să-ți fie trimis încă o dată.',
    en: 'The end of this link is missing. Copy the whole link again, or ask for it to be sent once more.',
    fr: 'Il manque la fin de ce lien. Copie-le de nouveau en entier, ou demande qu’on te le renvoie.',
  },
  linkDamaged: {
    ro: 'Acest link s-a stricat pe drum și nu se poate deschide. Cere să-ți fie trimis încă o dată.',
    en: 'This link was damaged on its way and cannot be opened. Ask for it to be sent again.',
    fr: 'Ce lien a été abîmé en route et ne peut pas s’ouvrir. Demande qu’on te le renvoie.',
  },
  linkNewer: {
    ro: 'Acest link vine de la o versiune mai nouă a aplicației Aprinde. Reîncarcă pagina și încearcă din nou.',
    en: 'This link comes from a newer version of Aprinde. Reload the page and try again.',
    fr: 'Ce lien vient d’une version plus récente d’Aprinde. Recharge la page, puis réessaie.',
  },
  linkTooBig: {
    ro: 'Programul din acest link este prea mare ca să fie deschis. Cere-l ca fișier.',
    en: 'The program in this link is too big to open. Ask for it as a file.',
    fr: 'Le programme de ce lien est trop gros pour être ouvert. Demande-le sous forme de fichier.',
  },
  notWorkFile: {
    ro: 'Acesta nu este un fișier de lucru Aprinde. Caută un fișier al cărui nume se termină cu `.aprinde`.',
    en: 'This is not an Aprinde work file. Look for a file whose name ends in `.aprinde`.',
    fr: 'Ce n’est pas un fichier de travail Aprinde. Cherche un fichier dont le nom se termine par `.aprinde`.',
  },
  workFileDamaged: {
    ro: 'Acest fișier de lucru este stricat sau incomplet, așa că nu s-a schimbat nimic. Încearcă altă copie a lui.',
    en: 'This work file is damaged or incomplete, so nothing was changed. Try another copy of it.',
    fr: 'Ce fichier de travail est abîmé ou incomplet, donc rien n’a été modifié. Essaie une autre copie.',
  },
  workFileNewer: {
    ro: 'Acest fișier de lucru vine de la o versiune mai nouă a aplicației Aprinde. Deschide-l cu versiunea cea mai nouă.',
    en: 'This work file comes from a newer version of Aprinde. Open it with the newest version.',
    fr: 'Ce fichier de travail vient d’une version plus récente d’Aprinde. Ouvre-le avec la dernière version.',
  },
  workFileTooMany: {
    ro: 'Acest fișier de lucru este prea mare: are peste {count} de programe, versiuni și pași. Nu s-a schimbat nimic.',
    en: 'This work file is too big: it holds more than {count} programs, versions and steps. Nothing was changed.',
    fr: 'Ce fichier de travail est trop gros : il contient plus de {count} programmes, versions et étapes. Rien n’a été modifié.',
  },
  tooMuchToExport: {
    ro: 'Munca ta nu încape într-un fișier de {megabytes} MB. Descarcă separat programele cele mai mari, șterge-le din listă și încearcă din nou.',
    en: 'Your work does not fit in a file of {megabytes} MB. Download the biggest programs one by one, remove them from the list and try again.',
    fr: 'Ton travail ne tient pas dans un fichier de {megabytes} Mo. Télécharge les plus gros programmes un par un, retire-les de la liste, puis réessaie.',
  },
});
