// What the pack's scripts share. Cells count from 0, row by row.
const X_WINS = [0, 3, 1, 4, 2];
const ZERO_WINS = [0, 3, 1, 4, 8, 5];
const DRAW = [0, 1, 2, 4, 3, 5, 7, 6, 8];
const NINTH_MOVE_WINS = [0, 1, 2, 3, 4, 5, 7, 6, 8];
const REPLAY_BUTTON = '<5,1>';
const PIECES = ['', 'X', '0'];

function clickCell(cell, player = 1) {
  check.press(`<${player}:${2 + 3 * (cell % 3)},${9 - 3 * Math.floor(cell / 3)}>`);
}

/** Whether a caption, in any language, names this player's piece and not the other. The letter O may stand for 0. */
function namesOnly(caption, player) {
  const words = caption.split(/[^A-Za-z0-9À-ɏ]+/);
  const namesX = words.includes('X') || words.includes('x');
  if (player === 1) return namesX && !words.includes('0');
  return !namesX && ['0', 'O', 'o'].some((word) => words.includes(word));
}

/** Stricter than `namesOnly`, because “o” is also a Romanian word. */
function namesOneSide(caption) {
  return /\bX\b/.test(caption) ? !/\b[0O]\b/.test(caption) : /\b0\b/.test(caption);
}

// Learners announce a result in their own words, so no word is required. Only a caption that plainly says something
// else is refused. These are matched against `plainWords`, in Romanian, English and French.
const TURN_WORDS =
  /\b(randul|la rand|la mutare|muta|joaca|urmeaza|turn|to (move|play|go)|your (move|go)|next|a (toi|vous)|au tour|(ton|votre|son) tour|le tour de|de jouer|doit jouer)\b/;
const LOSS_WORDS = /\b(pierd\w*|los(t|es?|er)|perd\w*)\b/;
const WIN_WORDS =
  /\b(castig\w*|victo\w*|inving\w*|invins|felicit\w*|bravo|ch?ampio\w*|wins?|winn\w*|won|congrat\w*|well|gagn\w*|vainq\w*|\w*emport\w*|bien|bine|trei|three|trois|align\w*)\b/;
const END_WORDS =
  /\b(remiza|egal\w*|nimeni|gata|sfarsit\w*|termina\w*|plina|draw|tied?|nobody|no|over|end\w*|full|nulle|nul|personne|aucun\w*|fin\w*|termine\w*|plein\w*|nou|again|rejouer)\b/;

/** In small letters, without accents. */
function plainWords(caption) {
  return caption
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
}

/** Whether a caption was shown before, if only with another count of moves. */
function repeats(caption, earlier) {
  const wording = (text) => plainWords(text).replace(/[1-9]\d*|\s/g, '');
  return earlier.some((other) => wording(other) === wording(caption));
}

/** Whether a caption asks for a move, and says nothing of a result. */
function asksForMove(caption) {
  const words = plainWords(caption);
  return TURN_WORDS.test(words) && ![WIN_WORDS, LOSS_WORDS, END_WORDS].some((pattern) => pattern.test(words));
}

function tellsOfLoss(caption) {
  const words = plainWords(caption);
  return LOSS_WORDS.test(words) && !WIN_WORDS.test(words) && !/\b(nu|not|never|pas|jamais|other|adversa\w*|opponent|autre|celalalt)\b/.test(words);
}

/** Fails with `turn` unless the caption names the player to move. */
function expectTurn(player) {
  const caption = check.caption();
  if (!namesOnly(caption, player)) check.fail('turn', { piece: PIECES[player], caption });
  return caption;
}

/** Plays a game, and returns the captions shown before each move. */
function playGame(cells) {
  return cells.map((cell, move) => {
    const caption = expectTurn(1 + (move % 2));
    clickCell(cell);
    return caption;
  });
}

/** Starts a new game after one that showed those captions. Fails with `stale` if its result stays. */
function replay(turns) {
  const result = check.caption();
  check.press(REPLAY_BUTTON);
  if (check.caption() === result && !repeats(result, turns) && !asksForMove(result)) check.fail('stale', { caption: result });
}

/**
 * Plays one of four games to its end, and returns the captions shown before each move.
 * Fails with `win`, `draw` or `noResult` unless the caption gives the result and keeps it.
 */
function expectEnding(number) {
  const winner = [1, 2, 0, 1][number - 1];
  const turns = playGame([X_WINS, ZERO_WINS, DRAW, NINTH_MOVE_WINS][number - 1]);
  for (const keys of ['', '<2,3><1,5>']) {
    check.press(keys);
    const caption = check.caption();
    const isNew = caption.trim() !== '' && !turns.includes(caption);
    if (winner === 0) {
      if (!isNew || namesOneSide(caption) || caption.includes('undefined')) check.fail('draw', { caption });
    } else if (!isNew || !namesOnly(caption, winner)) {
      check.fail('win', { piece: PIECES[winner], caption });
    }
    if (repeats(caption, turns) || asksForMove(caption) || (winner !== 0 && tellsOfLoss(caption))) {
      check.fail('noResult', { caption });
    }
  }
  return turns;
}
