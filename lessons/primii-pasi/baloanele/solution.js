const baloane = [4, 7, 5, 9, 6];

for (let i = 0; i < baloane.length; i++) {
  Aprinde(i + 1, baloane[i], ROSU);
}
