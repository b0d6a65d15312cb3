import { catalogue } from '../../../../platform/i18n/message.ts';

export const namesText = catalogue({
  add: { ro: 'Adaugă elevi', en: 'Add learners', fr: 'Ajouter des élèves' },
  list: { ro: 'Lista de nume', en: 'The list of names', fr: 'La liste des noms' },
  help: {
    ro: 'Copiați lista din foaia de calcul sau din catalog și lipiți-o aici așa cum este. Puteți și să scrieți câte un nume pe rând.',
    en: 'Copy the list from your spreadsheet or register, and paste it here as it is. Or type one name on each line.',
    fr: 'Copiez la liste depuis votre tableur ou votre registre, et collez-la ici telle quelle. Ou tapez un nom par ligne.',
  },
  openFile: { ro: 'Deschide un fișier CSV', en: 'Open a CSV file', fr: 'Ouvrir un fichier CSV' },
  workbook: {
    ro: 'Deschideți acest fișier în programul de calcul tabelar, copiați rândurile cu elevi și lipiți-le aici. Sau salvați-l ca CSV.',
    en: 'Open this file in your spreadsheet, copy the learners’ rows and paste them here. Or save it as CSV.',
    fr: 'Ouvrez ce fichier dans votre tableur, copiez les lignes des élèves et collez-les ici. Ou enregistrez-le en CSV.',
  },
  tooLong: {
    ro: 'Lista este prea mare: se pot citi cel mult {rows} de rânduri, {columns} de coloane și 1 MB. Copiați doar elevii acestei clase.',
    en: 'The list is too large: at most {rows} rows, {columns} columns and 1 MB can be read. Copy only this class’s learners.',
    fr: 'La liste est trop grande : on peut lire au plus {rows} lignes, {columns} colonnes et 1 Mo. Copiez seulement les élèves de cette classe.',
  },
  columns: {
    ro: 'Coloanele din care se face numele',
    en: 'The columns that make up the name',
    fr: 'Les colonnes qui forment le nom',
  },
  column: { ro: 'Coloana {number}', en: 'Column {number}', fr: 'Colonne {number}' },
  onlyNames: {
    ro: 'La server ajung doar numele bifate. Restul listei nu este trimis.',
    en: 'Only the ticked names go to the server. The rest of the list is not sent.',
    fr: 'Seuls les noms cochés vont au serveur. Le reste de la liste n’est pas envoyé.',
  },
  preview: {
    ro: 'Așa vor apărea numele',
    en: 'How the names will appear',
    fr: 'Les noms tels qu’ils apparaîtront',
  },
  previewEmpty: {
    ro: 'Numele apar aici, ca să le verificați înainte să le adăugați.',
    en: 'The names appear here, for you to check before you add them.',
    fr: 'Les noms apparaissent ici, pour que vous les vérifiiez avant de les ajouter.',
  },
  choose: { ro: 'Adaugă rândul {number}', en: 'Add row {number}', fr: 'Ajouter la ligne {number}' },
  nameInRow: { ro: 'Numele din rândul {number}', en: 'Name in row {number}', fr: 'Nom de la ligne {number}' },
  notAName: { ro: 'Nu pare un nume.', en: 'Does not look like a name.', fr: 'Ne ressemble pas à un nom.' },
  inClass: {
    ro: 'Este deja în clasă. Bifați dacă este alt elev cu același nume.',
    en: 'Already in the class. Tick if this is another learner of that name.',
    fr: 'Déjà dans la classe. Cochez s’il s’agit d’un homonyme.',
  },
  wasRemoved: {
    ro: 'A fost scos din clasă. Ca să-și regăsească lucrările, readuceți-l de la „Elevi scoși”.',
    en: 'Was removed from the class. To keep their work, bring them back from “Removed learners”.',
    fr: 'A été retiré de la classe. Pour garder son travail, rétablissez-le depuis « Élèves retirés ».',
  },
  namesake: {
    ro: 'Alt elev are același nume, așa că va fi „{name}”. O inițială ar fi mai clară.',
    en: 'Another learner has this name, so this one will be “{name}”. An initial would be clearer.',
    fr: 'Un autre élève porte ce nom : celui-ci sera « {name} ». Une initiale serait plus claire.',
  },
  badLength: {
    ro: 'Un nume trebuie să aibă între 1 și {count} de caractere.',
    en: 'A name must have from 1 to {count} characters.',
    fr: 'Un nom doit avoir de 1 à {count} caractères.',
  },
  namesakes: {
    ro: 'Nume care se repetă: {count}',
    en: 'Repeated names: {count}',
    fr: 'Noms en double : {count}',
  },
  leftOut: {
    ro: 'Rânduri lăsate deoparte: {count}',
    en: 'Rows left out: {count}',
    fr: 'Lignes laissées de côté : {count}',
  },
  addCount: {
    ro: 'Adaugă {count} {count|elev|elevi|de elevi}',
    en: 'Add {count} {count|learner|learners}',
    fr: 'Ajouter {count} {count|élève|élèves}',
  },
  added: {
    ro: 'Clasa are acum {count} {count|elev|elevi|de elevi}.',
    en: 'The class now has {count} {count|learner|learners}.',
    fr: 'La classe a maintenant {count} {count|élève|élèves}.',
  },
});
