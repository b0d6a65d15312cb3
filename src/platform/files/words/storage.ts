import { catalogue } from '../../i18n/message.ts';

export const storageText = catalogue({
  fileIsImage: {
    ro: 'Acest fișier este o imagine, nu un text. Alege fișierul în care ai salvat ce ai scris.',
    en: 'This file is a picture, not text. Choose the file where you saved what you wrote.',
    fr: 'Ce fichier est une image, pas du texte. Choisis le fichier où tu as enregistré ce que tu as écrit.',
  },
  fileIsPdf: {
    ro: 'Acest fișier este un PDF. Deschide-l, copiază textul și lipește-l în editor.',
    en: 'This file is a PDF. Open it, copy the text and paste it into the editor.',
    fr: 'Ce fichier est un PDF. Ouvre-le, copie le texte et colle-le dans l’éditeur.',
  },
  fileIsRtf: {
    ro: 'Acest fișier conține text formatat (RTF). Salvează-l ca text simplu și încearcă din nou.',
    en: 'This file holds formatted text (RTF). Save it as plain text and try again.',
    fr: 'Ce fichier contient du texte mis en forme (RTF). Enregistre-le en texte brut, puis réessaie.',
  },
  fileIsDocument: {
    ro: 'Acest fișier este un document Word sau dintr-un program asemănător. Deschide-l, copiază textul și lipește-l în editor.',
    en: 'This file is a document from Word or a similar program. Open it, copy the text and paste it into the editor.',
    fr: 'Ce fichier est un document de Word ou d’un logiciel semblable. Ouvre-le, copie le texte et colle-le dans l’éditeur.',
  },
  fileIsArchive: {
    ro: 'Acest fișier este o arhivă (de exemplu ZIP). Dezarhiveaz-o, apoi alege fișierul dinăuntru.',
    en: 'This file is an archive, such as a ZIP. Unpack it, then choose the file inside.',
    fr: 'Ce fichier est une archive, comme un ZIP. Décompresse-la, puis choisis le fichier qui est dedans.',
  },
  fileNotText: {
    ro: 'Acest fișier conține date care nu sunt text. Verifică dacă ai ales fișierul potrivit.',
    en: 'This file holds data that is not text. Check that you chose the right file.',
    fr: 'Ce fichier contient des données qui ne sont pas du texte. Vérifie que tu as choisi le bon fichier.',
  },
  fileBadlyEncoded: {
    ro: 'Unele litere din acest fișier nu se pot citi. Deschide-l într-un editor de text, salvează-l ca UTF-8 și încearcă din nou.',
    en: 'Some letters in this file cannot be read. Open it in a text editor, save it as UTF-8 and try again.',
    fr: 'Certaines lettres de ce fichier sont illisibles. Ouvre-le dans un éditeur de texte, enregistre-le en UTF-8, puis réessaie.',
  },
  fileTooBig: {
    ro: 'Acest fișier este prea mare: poate avea cel mult {megabytes} MB. Verifică dacă ai ales fișierul potrivit.',
    en: 'This file is too big: the most it can be is {megabytes} MB. Check that you chose the right file.',
    fr: 'Ce fichier est trop gros : il ne doit pas dépasser {megabytes} Mo. Vérifie que tu as choisi le bon fichier.',
  },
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
  troubleUnavailable: {
    ro: 'Acest browser nu ne lasă să-ți salvăm munca. Descarc-o înainte să închizi pagina.',
    en: 'This browser does not let us save your work. Download it before you close the page.',
    fr: 'Ce navigateur ne nous laisse pas enregistrer ton travail. Télécharge-le avant de fermer la page.',
  },
  troubleFull: {
    ro: 'Browserul nu mai are loc pentru munca ta. Descarc-o înainte să închizi pagina.',
    en: 'The browser has no room left for your work. Download it before you close the page.',
    fr: 'Le navigateur n’a plus de place pour ton travail. Télécharge-le avant de fermer la page.',
  },
  troubleFailed: {
    ro: 'Munca ta nu s-a putut salva. Descarc-o, apoi reîncarcă pagina.',
    en: 'Your work could not be saved. Download it, then reload the page.',
    fr: 'Ton travail n’a pas pu être enregistré. Télécharge-le, puis recharge la page.',
  },
  troubleOutdated: {
    ro: 'A apărut o versiune mai nouă a aplicației Aprinde, iar această pagină nu mai poate salva. Descarcă-ți munca, apoi reîncarcă pagina.',
    en: 'There is a newer version of Aprinde, and this page can no longer save. Download your work, then reload the page.',
    fr: 'Il existe une version plus récente d’Aprinde, et cette page ne peut plus enregistrer. Télécharge ton travail, puis recharge la page.',
  },
});
