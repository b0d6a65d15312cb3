kind: free
points: 10

title:
  ro: Explică greșeala
  en: Explain the mistake
  fr: Explique l’erreur

sample:
  ro: Funcția este definită, dar nu este apelată (5 puncte). La sfârșit trebuie scris `Far(3);`, cu orice coloană (5 puncte).
  en: The function is defined but never called (5 points). The program must end with `Far(3);`, with any column (5 points).
  fr: La fonction est définie mais jamais appelée (5 points). Il faut ajouter `Far(3);` à la fin, avec n’importe quelle colonne (5 points).
