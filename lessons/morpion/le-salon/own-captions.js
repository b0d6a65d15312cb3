// check.caption() is the last caption, whoever it was for. So note here what each player is sent.
const sent = { 1: '', 2: '' };
const send = globalThis.Mesaj;
globalThis.Mesaj = (text, ...to) => {
  for (const player of to[0] ? [to[0]] : [1, 2]) sent[player] = String(text);
  send(text, ...to);
};

const game = [X_WINS, ZERO_WINS, DRAW][check.case - 1];
const earlier = { 1: [], 2: [] };

function expectOwnCaptions(areSwapped = false) {
  for (const player of [1, 2]) {
    const caption = sent[player];
    const piece = areSwapped ? 3 - player : player;
    if (!namesOnly(caption, piece)) check.fail('piece', { player, piece: PIECES[piece], caption });
  }
}

game.forEach((cell, move) => {
  clickCell(cell, 1 + (move % 2));
  const isOver = move === game.length - 1;
  if (!isOver) expectOwnCaptions();
  for (const player of [1, 2]) {
    const caption = sent[player];
    const isNoResult = caption === '' || repeats(caption, earlier[player]) || asksForMove(caption);
    if (isOver && isNoResult) check.fail('result', { player, caption });
    if (caption === earlier[player].at(-1)) check.fail('unchanged', { player, caption });
    earlier[player].push(caption);
  }
});

// The players may swap pieces for the new game. The guest has X if their click is the one that counts.
check.press(REPLAY_BUTTON);
const atStart = { ...sent };
const emptyBoard = check.screen().join();
clickCell(4, 2);
Object.assign(sent, atStart);
expectOwnCaptions(check.screen().join() !== emptyBoard);
