let grade = 30;

