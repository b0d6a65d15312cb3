import { accepts, finds } from './table.ts';

finds('unknown-name', [
  ['Animeaza(() => TastaTinuta(‸sus))', 'in quotes', "Animeaza(() => TastaTinuta('sus'))"],
  ['Sunet(‸la, 100)', 'in quotes', "Sunet('la', 100)"],
  ['Scrie(Aminteste(‸record, 0))', 'in quotes', "Scrie(Aminteste('record', 0))"],
  ['(ev) => TastaApasata(ev) == ‸jos', 'in quotes', "(ev) => TastaApasata(ev) == 'jos'"],
  ['Citeste(‸varsta);', "`let varsta = Citeste('varsta?');`"],
  ['let nota = 440; Sunet(‸notaa)', '`nota`', 'let nota = 440; Sunet(nota)'],
]);

finds('bare-notes', [
  ['Sunet(‸do, 100)', 'in quotes', "Sunet('do', 100)"],
  ['Melodie(‸mi fa#5 - sol)', 'in quotes', "Melodie('mi fa#5 - sol')"],
]);

finds('dropped-result', [
  ['let n = 0; ‸Citeste(n); Scrie(n)', 'any variable', "let n = 0; n = Citeste('n?'); Scrie(n)"],
  ['var n; ‸Citeste(n); Scrie(n)', 'any variable', "var n; n = Citeste('n?'); Scrie(n)"],
  ["‸Aminteste('record', 0);", "`record = Aminteste('record', 0)`"],
]);

finds('held-key-once', [["if (‸TastaTinuta('a')) Aprinde(1, 1); Animeaza(StingeTot)", 'only once']]);

accepts([
  "Citeste('Press Enter');",
  "let question = 'Ready?'; Citeste(question);",
  'function wait(question) { Citeste(question); }',
  "for (const question of ['a', 'b']) Citeste(question);",
  "Pauza(1000); if (TastaTinuta('a')) Aprinde(1, 1);",
  "Citeste = Scrie; let n = 1; Citeste(n); TastaTinuta = Scrie; TastaTinuta('a');",
  "function up() { return TastaTinuta('sus'); }",
  'function Aminteste(name) { Scrie(name); } Aminteste("milk");',
]);
