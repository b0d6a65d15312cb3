import { catalogue } from '../../../platform/i18n/message.ts';

/** A step that can be passed by repeating what its checks expect. */
export const guessText = catalogue({
  passes: {
    ro: 'Pasul poate fi ghicit. Programul de mai jos nu calculează nimic, doar repetă ce așteaptă verificările vizibile, și totuși trece.',
    en: 'This step can be guessed. The program below computes nothing and only repeats what the visible checks expect, yet it passes.',
    fr: 'Cette étape peut se deviner. Le programme ci-dessous ne calcule rien et répète seulement ce qu’attendent les vérifications visibles, et pourtant il réussit.',
  },
  inTest: {
    ro: 'Pasul poate fi ghicit: un program care doar repetă ce așteaptă verificările vizibile ia toate punctele. Adăugați cazuri ascunse, cu alte valori și alte rezultate.',
    en: 'This step can be guessed: a program that only repeats what the visible checks expect gets all its points. Add hidden cases, with other values and other results.',
    fr: 'Cette étape peut se deviner : un programme qui répète seulement ce qu’attendent les vérifications visibles obtient tous ses points. Ajoutez des cas cachés, avec d’autres valeurs et d’autres résultats.',
  },
  advice: {
    ro: 'Adăugați cazuri ascunse, cu alte valori și alte rezultate. Dacă nimic nu variază, puneți datele într-o variabilă sau cereți o construcție, de exemplu o buclă.',
    en: 'Add hidden cases, with other values and other results. If nothing varies, put the data in a variable, or ask for a construct such as a loop.',
    fr: 'Ajoutez des cas cachés, avec d’autres valeurs et d’autres résultats. Si rien ne varie, mettez les données dans une variable, ou exigez une construction, par exemple une boucle.',
  },
  warning: {
    ro: '{file}: atenție: {what}',
    en: '{file}: warning: {what}',
    fr: '{file} : attention : {what}',
  },
  total: {
    ro: '{pack}: nicio greșeală, dar {count} {count|pas poate fi ghicit|pași pot fi ghiciți|de pași pot fi ghiciți}.',
    en: '{pack}: no faults, but {count} {count|step|steps} can be guessed.',
    fr: '{pack} : aucun défaut, mais {count} {count|étape peut|étapes peuvent} se deviner.',
  },
});
