const baloane = [4, 7, 5, 9, 6];

for (let x = 1; x <= baloane.length; x++) {
  Aprinde(x, baloane[x - 1], ROSU);
}
