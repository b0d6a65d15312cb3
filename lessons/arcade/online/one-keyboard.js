for (const paddle of [LEFT, RIGHT]) {
  if (!obeys(paddle, '')) check.fail('deaf', { x: paddle.x });
}
