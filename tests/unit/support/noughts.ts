const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];

/** The rules of X și 0, written apart from the pack. A board is nine of `.`, `A` and `V`. */
export function endingOf(board) {
  const won = LINES.find(([a, b, c]) => board[a] !== '.' && board[a] === board[b] && board[a] === board[c]);
  return won ? board[won[0]] : board.includes('.') ? undefined : '#';
}

export function walk(from, to) {
  const [across, down] = [(to % 3) - (from % 3), Math.floor(to / 3) - Math.floor(from / 3)];
  return (across < 0 ? 'a' : 'd').repeat(Math.abs(across)) + (down < 0 ? 'w' : 's').repeat(Math.abs(down));
}

function withPiece(board, cell) {
  const piece = board.replaceAll('.', '').length % 2 ? 'V' : 'A';
  return board.slice(0, cell) + piece + board.slice(cell + 1);
}

/** Every board that some keys pass through. */
export function boardsOf(keys) {
  const boards = ['.........'];
  let [column, row] = [0, 0];
  for (const key of keys) {
    const board = boards.at(-1);
    if (endingOf(board)) break;
    column = Math.max(0, Math.min(2, column + (key === 'd') - (key === 'a')));
    row = Math.max(0, Math.min(2, row + (key === 's') - (key === 'w')));
    if (key === 'p' && board[3 * row + column] === '.') boards.push(withPiece(board, 3 * row + column));
  }
  return boards;
}

/** Games that make every one of the 16,167 legal moves, and then try every key in the position reached. */
export function everyMove() {
  const games = [];
  const seen = new Set();
  const visit = (board, cursor, keys) => {
    const isNew = !seen.has(board) && !endingOf(board);
    seen.add(board);
    if (!isNew) return games.push(`${keys}pwpapspdpx`);
    for (let cell = 0; cell < 9; cell++)
      if (board[cell] === '.') visit(withPiece(board, cell), cell, `${keys}${walk(cursor, cell)}p`);
  };
  visit('.........', 0, '');
  return games;
}
