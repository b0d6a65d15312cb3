judgeAssassin();
