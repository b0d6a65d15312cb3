import { catalogue } from '../../../../platform/i18n/message.ts';

export const accountText = catalogue({
  teacher: { ro: 'Profesor', en: 'Teacher', fr: 'Enseignant' },
  signIn: { ro: 'Intră', en: 'Sign in', fr: 'Se connecter' },
  signInHelp: {
    ro: 'Deschideți linkul profesorului. Serverul îl afișează la pornire, iar colegii îl primesc ca invitație.',
    en: 'Open the teacher’s link. The server prints it when it starts, and colleagues get theirs as an invitation.',
    fr: 'Ouvrez le lien de l’enseignant. Le serveur l’affiche au démarrage, et les collègues reçoivent le leur par invitation.',
  },
  pasteLink: { ro: 'Sau lipiți linkul aici', en: 'Or paste the link here', fr: 'Ou collez le lien ici' },
  ended: {
    ro: 'Conectarea s-a încheiat, poate pentru că a fost înlocuită cheia.',
    en: 'Your sign-in has ended, perhaps because the key was replaced.',
    fr: 'Votre connexion a pris fin, peut-être parce que la clé a été remplacée.',
  },
  away: {
    ro: 'Serverul clasei nu răspunde. Verificați că este pornit și că acest calculator este în aceeași rețea.',
    en: 'The class’s server does not answer. Check that it is running, and that this computer is on its network.',
    fr: 'Le serveur de la classe ne répond pas. Vérifiez qu’il est lancé, et que cet ordinateur est sur son réseau.',
  },
  staticHost: {
    ro: 'Acest site nu ține clase. Pentru ele, porniți Aprinde pe un calculator al școlii cu `aprinde serve --host 0.0.0.0` și deschideți linkul pe care îl afișează.',
    en: 'This site does not keep classes. For those, start Aprinde on a school computer with `aprinde serve --host 0.0.0.0`, and open the link that it prints.',
    fr: 'Ce site ne garde pas de classes. Pour cela, lancez Aprinde sur un ordinateur de l’école avec `aprinde serve --host 0.0.0.0`, et ouvrez le lien qu’il affiche.',
  },
  fromFiles: {
    ro: 'Vezi o clasă din fișierele predate',
    en: 'See a class from handed-in files',
    fr: 'Voir une classe à partir des fichiers rendus',
  },
  tryAgain: { ro: 'Încearcă din nou', en: 'Try again', fr: 'Réessayer' },
  account: { ro: 'Conectarea mea', en: 'My sign-in', fr: 'Ma connexion' },
  stay: {
    ro: 'Ține-mă conectat în acest browser',
    en: 'Stay signed in on this computer',
    fr: 'Rester connecté dans ce navigateur',
  },
  stayHelp: {
    ro: 'Doar pe un calculator pe care nu îl folosesc elevii. Altfel, conectarea ține cât această filă.',
    en: 'Only on a computer that learners do not use. Otherwise the sign-in lasts as long as this tab.',
    fr: 'Seulement sur un ordinateur que les élèves n’utilisent pas. Sinon, la connexion dure autant que cet onglet.',
  },
  historyHelp: {
    ro: 'Linkul deschis poate rămâne în istoricul browserului. Pe un calculator comun, folosiți o fereastră privată.',
    en: 'A link that you opened may stay in the browser’s history. On a shared computer, use a private window.',
    fr: 'Un lien ouvert peut rester dans l’historique du navigateur. Sur un ordinateur partagé, utilisez une fenêtre privée.',
  },
  signOut: { ro: 'Deconectează-mă', en: 'Sign out', fr: 'Se déconnecter' },
  replaceKey: { ro: 'Înlocuiește cheia', en: 'Replace the key', fr: 'Remplacer la clé' },
  replaceHelp: {
    ro: 'Linkul dumneavoastră conține o cheie. Înlocuiți-o dacă a văzut-o altcineva.',
    en: 'Your link holds a key. Replace it if someone else has seen it.',
    fr: 'Votre lien contient une clé. Remplacez-la si quelqu’un d’autre l’a vue.',
  },
  replaceWarning: {
    ro: 'Linkul de acum nu va mai merge, iar celelalte conectări ale dumneavoastră se încheie. Clasele și cartonașele rămân. Noul link apare pe ecran: opriți proiectorul.',
    en: 'Your present link will stop working, and your other sign-ins will end. Classes and cards stay. The new link appears on the screen, so turn the projector off.',
    fr: 'Votre lien actuel ne marchera plus, et vos autres connexions prendront fin. Les classes et les cartes restent. Le nouveau lien s’affiche à l’écran : éteignez le projecteur.',
  },
  newLink: { ro: 'Noul dumneavoastră link', en: 'Your new link', fr: 'Votre nouveau lien' },
  printedToo: {
    ro: 'Păstrați-l într-un loc sigur. Serverul îl va afișa și la fiecare pornire.',
    en: 'Keep it somewhere safe. The server will also print it at each start.',
    fr: 'Gardez-le en lieu sûr. Le serveur l’affichera aussi à chaque démarrage.',
  },
  shownOnce: {
    ro: 'Copiați-l acum: apare o singură dată. Oricine îl are poate intra în locul acestui profesor.',
    en: 'Copy it now: it is shown only once. Whoever has it can sign in as this teacher.',
    fr: 'Copiez-le maintenant : il ne s’affiche qu’une fois. Quiconque l’a peut se connecter à la place de cet enseignant.',
  },
  colleagues: { ro: 'Colegi', en: 'Colleagues', fr: 'Collègues' },
  colleaguesHelp: {
    ro: 'Fiecare coleg primește linkul său și își vede doar clasele sale.',
    en: 'Each colleague gets a link of their own, and sees only their own classes.',
    fr: 'Chaque collègue reçoit son propre lien, et ne voit que ses classes.',
  },
  invite: { ro: 'Invită un coleg', en: 'Invite a colleague', fr: 'Inviter un collègue' },
  colleagueName: { ro: 'Numele colegului', en: 'The colleague’s name', fr: 'Nom du collègue' },
  makeLink: { ro: 'Fă linkul', en: 'Make the link', fr: 'Créer le lien' },
  linkFor: { ro: 'Linkul pentru {name}', en: 'The link for {name}', fr: 'Le lien pour {name}' },
  classroomCount: {
    ro: '{count} {count|clasă|clase|de clase}',
    en: '{count} {count|class|classes}',
    fr: '{count} {count|classe|classes}',
  },
  replaceTheirsWarning: {
    ro: '{name} va avea nevoie de noul link: cel vechi nu va mai merge, iar conectările sale se încheie. Clasele rămân.',
    en: '{name} will be signed out everywhere, and their old link will stop working. Their classes stay.',
    fr: 'La connexion de {name} prendra fin partout, et son ancien lien ne marchera plus. Ses classes restent.',
  },
  removeColleague: { ro: 'Scoate colegul', en: 'Remove the colleague', fr: 'Retirer le collègue' },
  stillTeaches: {
    ro: '{name} mai are clase, care trebuie mai întâi exportate și șterse. Dacă a plecat din școală, înlocuiți-i cheia: vechiul link nu va mai merge, iar cu cel nou se poate ajunge la clase.',
    en: '{name} still has classes, which must first be exported and erased. If they have left the school, replace their key: the old link stops working, and the new one opens their classes.',
    fr: '{name} a encore des classes, qu’il faut d’abord exporter et effacer. Si cette personne a quitté l’établissement, remplacez sa clé : l’ancien lien cesse de fonctionner, et le nouveau ouvre ses classes.',
  },
  removeWarning: {
    ro: '{name} nu va mai putea intra, iar pachetele pe care le-a scris se șterg de pe server. Nu se poate anula.',
    en: '{name} will no longer be able to sign in, and the packs that they wrote are erased from the server. This cannot be undone.',
    fr: '{name} ne pourra plus se connecter, et les parcours de sa main sont effacés du serveur. C’est irréversible.',
  },
});
