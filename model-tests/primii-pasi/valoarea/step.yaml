kind: predict
points: 10

title:
  ro: Urmărește variabilele
  en: Follow the variables
  fr: Suis les variables

ask:
  value: a
