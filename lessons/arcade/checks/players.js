// `tag` names the player, as in `<2:+w>`.
function distanceMoved(paddle, tag, key) {
  const before = bottomOf(check.screen(), paddle);
  const after = bottomOf(frames(2, `<${tag}+${key}>`), paddle);
  check.press(`<${tag}-${key}>`);
  return after - before;
}

function obeys(paddle, tag) {
  return distanceMoved(paddle, tag, paddle.up) > 0 && distanceMoved(paddle, tag, paddle.down) < 0;
}

function ignores(paddle, tag) {
  return distanceMoved(paddle, tag, paddle.up) === 0 && distanceMoved(paddle, tag, paddle.down) === 0;
}
