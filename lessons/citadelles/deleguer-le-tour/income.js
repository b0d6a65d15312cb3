judgeIncome();
