export default {
  decks: { general: "General", family: "Family mix", kids: "Ages 7 to 11", a2: "Learners" } as Record<string, string>,
  levels: { any: "Mixed", easy: "Easy", normal: "Normal", hard: "Hard" },
  strict: "Strict spelling",
  public: "Public table",
  someCategories: (n: number) => `${n} categories`,
  perTurn: (time: string) => `${time} a turn`,
  clock: (seconds: number) => `${seconds} s clock`,
  noClock: "No clock",
  noChat: "No chat",
  locked: "Locked",
};
