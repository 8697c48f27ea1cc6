export default {
  reads: (name: string) => `${name} reads`,
  answers: (name: string) => `${name} answers`,
  anyone: "Anyone may answer",
  callOut: "Call it out",
  ifNow: "for a right answer now",
  toRivals: (n: number, team: string) => `and +${n} for ${team}`,
  wrong: "Wrong answers",
};
