const mere = [5, 8, 2, 6];
mere[3] = 10;
let total = mere[1] + mere[3];
