let x = 6;
let y = 3;
Aprinde(x, y, ROSU);
Aprinde(x - 2, y, ROSU);
Aprinde(x, y + 4, ROSU);
