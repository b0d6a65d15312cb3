format: 2
id: test-primii-pasi
version: 1
languages: [ro, en, fr]

title:
  ro: 'Test: Primii pași'
  en: 'Test: First steps'
  fr: 'Contrôle : Premiers pas'

description:
  ro: Variabile, condiții, bucle, funcții și vectori. 50 de minute, 90 de puncte.
  en: Variables, conditions, loops, functions and arrays. 50 minutes, 90 points.
  fr: Variables, conditions, boucles, fonctions et tableaux. 50 minutes, 90 points.

steps:
  - repetari
  - valoarea
  - termometrul
  - podul
  - numaratoarea
  - explicatia
