function CateTrec(note, prag) {

}

Scrie(CateTrec([4, 7, 9], 5));
