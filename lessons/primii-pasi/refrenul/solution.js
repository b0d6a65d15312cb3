function Refren() {
  Scrie('tra');
  Scrie('la');
}
Refren();
Scrie('hei');
Refren();
