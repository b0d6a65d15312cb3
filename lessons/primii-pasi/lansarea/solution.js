let n = 3;
while (n > 0) {
  Scrie(n);
  n = n - 1;
}
Scrie('Start!');
