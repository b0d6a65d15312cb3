let a = 4;
let b = a + 3;
a = b * 2;
if (a > 10 && b < 7) {
  a = a + b;
} else {
  a = a - 5;
}
