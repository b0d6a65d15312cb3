let grade = 30;

if (grade < 0) {
  Aprinde(5, 5, ALBASTRU);
} else if (grade <= 25) {
  Aprinde(5, 5, VERDE);
} else {
  Aprinde(5, 5, ROSU);
}
