const baloane = [4, 7, 5, 9, 6];

Aprinde(1, baloane[0], ROSU);
Aprinde(2, baloane[1], ROSU);
