import { catalogue } from '../../platform/i18n/message.ts';

export const serverText = catalogue({
  missingBuild: {
    ro: 'Nu găsesc aplicația în `{root}`. Rulați mai întâi `npm run build`.',
    en: 'The app is not in `{root}`. Run `npm run build` first.',
    fr: 'L’application n’est pas dans `{root}`. Lancez d’abord `npm run build`.',
  },
  badPort: {
    ro: '`{port}` nu este un port. Alegeți un număr întreg până la 65535, de exemplu `--port 8080`.',
    en: '`{port}` is not a port. Choose a whole number up to 65535, such as `--port 8080`.',
    fr: '`{port}` n’est pas un port. Choisissez un nombre entier jusqu’à 65535, par exemple `--port 8080`.',
  },
  busyPort: {
    ro: 'Portul {port} este ocupat. Poate că Aprinde rulează deja. Opriți programul care îl folosește sau alegeți alt port cu `--port`.',
    en: 'Port {port} is in use. Aprinde may be running already. Stop the program that uses it, or choose another port with `--port`.',
    fr: 'Le port {port} est occupé. Aprinde tourne peut-être déjà. Arrêtez le programme qui l’utilise, ou choisissez un autre port avec `--port`.',
  },
  forbiddenPort: {
    ro: 'Acest calculator nu vă dă voie să folosiți portul {port}. Alegeți altul, peste 1023, cu `--port`.',
    en: 'This computer does not let you use port {port}. Choose another one, above 1023, with `--port`.',
    fr: 'Cet ordinateur ne vous laisse pas utiliser le port {port}. Choisissez-en un autre, au-dessus de 1023, avec `--port`.',
  },
  badHost: {
    ro: '„{host}” nu este o adresă a acestui calculator. Folosiți `--host 0.0.0.0` pentru toată clasa sau renunțați la `--host` dacă lucrați doar dumneavoastră.',
    en: '“{host}” is not an address of this computer. Use `--host 0.0.0.0` for the whole class, or leave `--host` out if it is just for you.',
    fr: '« {host} » n’est pas une adresse de cet ordinateur. Utilisez `--host 0.0.0.0` pour toute la classe, ou enlevez `--host` si c’est juste pour vous.',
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
