const minge = { x: 2, vx: 0.75 };

for (let cadru = 1; cadru <= 5; cadru++) {
  minge.x = minge.x + minge.vx;
}

const coloana = Math.round(minge.x);
