// The players may keep their pieces or swap them.
(check.case % 2 ? X_WINS : ZERO_WINS).forEach((cell, move) => clickCell(cell, 1 + (move % 2)));
check.press(`<${check.case > 2 ? 2 : 1}:5,1>`);

/** What a click does: '' for nothing, or the sign of a piece that fills that cell and changes nothing else. */
function move(cell, player) {
  const before = check.screen();
  clickCell(cell, player);
  const after = check.screen();
  if (after.join() === before.join()) return '';
  const [top, left] = [1 + 3 * Math.floor(cell / 3), 1 + 3 * (cell % 3)];
  const sign = after[top][left];
  const filled = before.map((row, y) => (y === top || y === top + 1 ? row.slice(0, left) + sign + sign + row.slice(left + 2) : row));
  return after.join() === filled.join() ? sign : '?';
}

const byGuest = move(4, 2);
const first = byGuest ? 2 : 1;
if ((byGuest || move(4, 1)) !== 'A') check.fail('start');
if (move(8, first)) check.fail('twice', { player: first });
if (move(8, 3 - first) !== 'V') check.fail('answer', { player: 3 - first });
if (move(0, 3 - first)) check.fail('twice', { player: 3 - first });
