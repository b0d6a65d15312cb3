let bani = 5;
bani = bani + 3;
Scrie(bani);
bani = bani * 2;
Scrie(bani);
