let n = Citeste('n =');
let suma = 0;
for (const cifra of String(n)) suma += Number(cifra);
Scrie(suma);
