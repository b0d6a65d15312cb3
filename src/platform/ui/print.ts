/** Prints a child of the body with none of the rest of the page, and then removes it. */
export function printAlone(sheet: HTMLElement): void {
  sheet.classList.add('printed');
  document.body.classList.add('prints-one-sheet');
  const finish = (): void => {
    sheet.remove();
    document.body.classList.remove('prints-one-sheet');
  };
  addEventListener('afterprint', finish, { once: true });
  print();
}
