let puncte = 10;
if (puncte > 10) {
  puncte = puncte + 5;
} else {
  puncte = puncte - 2;
}
if (puncte <= 8) {
  puncte = puncte * 3;
}
