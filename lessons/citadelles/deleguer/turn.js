judgeIncome();
judgeStranger();
