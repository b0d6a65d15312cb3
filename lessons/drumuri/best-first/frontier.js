let isMarked = false;
MarcheazaFrontiera = () => {
  isMarked = true;
};
CautaDrum([[0, 0, 0, 0]], [0, 0], [0, 3]);
if (!isMarked) check.fail('unmarked');
