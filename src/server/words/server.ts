import { catalogue } from '../../platform/i18n/message.ts';

export const serverText = catalogue({
  missingBuild: {
    ro: 'Nu găsesc aplicația în `{root}`. Rulează mai întâi `npm run build`.',
    en: 'The app is not in `{root}`. Run `npm run build` first.',
    fr: 'L’application n’est pas dans `{root}`. Lance d’abord `npm run build`.',
  },
  badPort: {
    ro: '`{port}` nu este un port. Alege un număr întreg până la 65535, de exemplu `--port 8080`.',
    en: '`{port}` is not a port. Choose a whole number up to 65535, such as `--port 8080`.',
    fr: '`{port}` n’est pas un port. Choisis un nombre entier jusqu’à 65535, par exemple `--port 8080`.',
  },
  busyPort: {
    ro: 'Portul {port} este ocupat. Poate că Aprinde rulează deja. Oprește programul care îl folosește sau alege alt port cu `--port`.',
    en: 'Port {port} is in use. Aprinde may be running already. Stop the program that uses it, or choose another port with `--port`.',
    fr: 'Le port {port} est occupé. Aprinde tourne peut-être déjà. Arrête le programme qui l’utilise, ou choisis un autre port avec `--port`.',
  },
  forbiddenPort: {
    ro: 'Acest calculator nu îți dă voie să folosești portul {port}. Alege altul, peste 1023, cu `--port`.',
    en: 'This computer does not let you use port {port}. Choose another one, above 1023, with `--port`.',
    fr: 'Cet ordinateur ne te laisse pas utiliser le port {port}. Choisis-en un autre, au-dessus de 1023, avec `--port`.',
  },
  badHost: {
    ro: '„{host}” nu este o adresă a acestui calculator. Folosește `--host 0.0.0.0` pentru toată clasa sau renunță la `--host` dacă lucrezi doar tu.',
    en: '“{host}” is not an address of this computer. Use `--host 0.0.0.0` for the whole class, or leave `--host` out if it is just for you.',
    fr: '« {host} » n’est pas une adresse de cet ordinateur. Utilise `--host 0.0.0.0` pour toute la classe, ou enlève `--host` si c’est juste pour toi.',
  },
  cannotListen: {
    ro: 'Serverul nu a putut porni ({reason}).',
    en: 'The server could not start ({reason}).',
    fr: 'Le serveur n’a pas pu démarrer ({reason}).',
  },
  notFound: {
    ro: 'Nu este nimic la această adresă.',
    en: 'There is nothing at this address.',
    fr: 'Il n’y a rien à cette adresse.',
  },
});
