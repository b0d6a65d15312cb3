let stanga = 3;
let dreapta = 7;

