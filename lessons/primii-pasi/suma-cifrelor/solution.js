let n = Citeste('n =');
let suma = 0;
while (n > 0) {
  suma = suma + (n % 10);
  n = Math.floor(n / 10);
}
Scrie(suma);
