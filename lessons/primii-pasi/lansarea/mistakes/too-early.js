let n = 3;
while (n > 0) {
  n = n - 1;
  Scrie(n);
}
Scrie('Start!');
