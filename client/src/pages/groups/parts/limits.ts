export const LONGEST_NAME = 60;
export const ROUNDS = [1, 2, 3, 4, 5, 6];
