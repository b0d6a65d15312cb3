AprindeDreptunghi(1, 5, 10, 1);
