function Refren() {
  Scrie('tra');
  Scrie('la');
  Scrie('hei');
}
Refren();
Refren();
