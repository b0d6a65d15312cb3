// {{dinParinti}}
function DrumDinParinti(parinte, casuta) {
  const drum = [];
  while (casuta !== 0) {
    drum.push(casuta);
    casuta = parinte[casuta[0]][casuta[1]];
  }
  return drum.reverse();
}
