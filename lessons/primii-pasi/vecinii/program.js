let x = 6;
let y = 3;
Aprinde(x, y);
Aprinde(x - 2, y);
Aprinde(x, y + 4);
