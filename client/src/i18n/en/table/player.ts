export default {
  isBot: "A bot. It sees only what a person in its seat would.",
  name: "Name",
  rename: "Rename",
  team: "Team",
  mute: "Mute",
  muteWhy: "Hides their chat and reactions, for you alone.",
  handOver: (name: string) => `${name} will lead the group and read its report. Only they can hand it back.`,
  makeHost: "Make host",
  remove: "Remove",
  removeMayReturn: "Remove (they may rejoin)",
  ban: "Ban",
  banWarning: (name: string) =>
    `${name} leaves, and cannot come back unless you lift the ban. Anyone who shares their phone plays on.`,
  voteRemove: "Vote to remove",
  removeWarning: (name: string) => `${name} is taken out of the game at once.`,
  voteWarning: (name: string) => `If most of the others agree, ${name} leaves for good. You can ask for this once.`,
};
