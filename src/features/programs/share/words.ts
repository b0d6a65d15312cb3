import { catalogue } from '../../../platform/i18n/message.ts';

export const shareText = catalogue({
  title: { ro: 'Titlul jocului tău', en: 'The title of your game', fr: 'Le titre de ton jeu' },
  myGame: { ro: 'Jocul meu', en: 'My game', fr: 'Mon jeu' },
  asLink: { ro: 'Sau trimite un link', en: 'Or send a link', fr: 'Ou envoie un lien' },
  help: {
    ro: 'Tot programul încape în acest link, așa cum este acum. Cine îl deschide poate să joace, să citească codul și să-și facă o copie.',
    en: 'The whole program is inside this link, as it is now. Whoever opens it can play, read the code and make a copy.',
    fr: 'Tout le programme tient dans ce lien, tel qu’il est maintenant. Qui l’ouvre peut jouer, lire le code et en faire une copie.',
  },
  withoutSupport: {
    ro: 'Linkul conține doar ce ai scris tu, fără celelalte fișiere ale pasului. Ca să trimiți un program care merge, exportă-l ca pagină web.',
    en: 'This link holds only what you wrote, without the step’s other files. To send a program that runs, export it as a web page.',
    fr: 'Ce lien ne contient que ce que tu as écrit, sans les autres fichiers de l’étape. Pour envoyer un programme qui marche, exporte-le en page web.',
  },
  exportHelp: {
    ro: 'Ca pagină web, jocul este un singur fișier care merge pe orice calculator, chiar și fără internet.',
    en: 'As a web page, the game is one file that plays on any computer, even with no internet.',
    fr: 'En page web, le jeu est un seul fichier qui marche sur tout ordinateur, même sans internet.',
  },
  stopsAtStart: {
    ro: 'Programul se oprește cu o eroare chiar la pornire.',
    en: 'This program stops with an error as soon as it starts.',
    fr: 'Ce programme s’arrête sur une erreur dès qu’il démarre.',
  },
  endedWithError: {
    ro: 'Ultima rulare s-a încheiat cu o eroare. I se poate întâmpla și celui care joacă.',
    en: 'Its last run ended with an error. That can happen to whoever plays it, too.',
    fr: 'Sa dernière exécution a fini sur une erreur. Cela peut aussi arriver à qui y joue.',
  },
  mend: { ro: 'Arată-mi unde', en: 'Show me where', fr: 'Montre-moi où' },
  qrCode: { ro: 'Codul QR al linkului', en: 'The link as a QR code', fr: 'Le lien en code QR' },
  tooLongForCode: {
    ro: 'Fără cod QR: programul este prea lung ca să încapă într-unul. Copiază linkul.',
    en: 'No QR code: this program is too long to fit in one. Copy the link instead.',
    fr: 'Pas de code QR : ce programme est trop long pour y tenir. Copie plutôt le lien.',
  },
  mayBeCut: {
    ro: 'Unele aplicații de mesaje taie un link atât de lung. Dacă nu se deschide, trimite jocul ca pagină web.',
    en: 'Some chat apps cut a link as long as this. If it does not open, send the game as a web page.',
    fr: 'Certaines messageries coupent un lien aussi long. S’il ne s’ouvre pas, envoie le jeu en page web.',
  },
  noCodeHere: {
    ro: 'Fără cod QR: un telefon nu ar putea deschide acest link.',
    en: 'No QR code: a phone could not open this link.',
    fr: 'Pas de code QR : un téléphone ne pourrait pas ouvrir ce lien.',
  },
});

export const reachText = catalogue({
  computer: {
    ro: 'Linkul duce la acest calculator, deci nu va merge de pe altul.',
    en: 'The link points at this computer, so it will not work from another.',
    fr: 'Le lien désigne cet ordinateur, et ne marchera donc pas depuis un autre.',
  },
  network: {
    ro: 'Linkul se deschide doar în această rețea, de pildă pe Wi-Fi-ul școlii. Nu va merge acasă la un prieten și nici pe date mobile.',
    en: 'The link opens only on this network, such as the school’s Wi-Fi. It will not open at a friend’s home, or on mobile data.',
    fr: 'Le lien ne s’ouvre que sur ce réseau, comme le Wi-Fi de l’école. Il ne marchera ni chez un ami, ni en données mobiles.',
  },
  public: {
    ro: 'Oricine are linkul îl poate deschide, de oriunde se deschide și acest site.',
    en: 'Anyone who has the link can open it, wherever this site itself opens.',
    fr: 'Toute personne qui a le lien peut l’ouvrir, partout où ce site s’ouvre.',
  },
});
