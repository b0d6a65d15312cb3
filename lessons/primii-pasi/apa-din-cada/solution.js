let grade = 45;

if (grade >= 35 && grade <= 38) {
  Aprinde(5, 5, VERDE);
} else {
  Aprinde(5, 5, ROSU);
}
