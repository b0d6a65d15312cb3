function CateTrec(note, prag) {
  let cate = 0;
  for (let i = 0; i < note.length; i++) {
    if (note[i] >= prag) {
      cate = cate + 1;
    }
  }
  return cate;
}

Scrie(CateTrec([4, 7, 9], 5));
