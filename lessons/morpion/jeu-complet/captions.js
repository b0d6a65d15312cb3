replay(expectEnding(check.case));
expectTurn(1);
