replay(playGame(X_WINS));
playGame(ZERO_WINS);
