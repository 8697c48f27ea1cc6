export default {
  isBot: "A bot. It sees only what a person in its seat would.",
  name: "Name",
  rename: "Rename",
  team: "Team",
  mute: "Mute",
  muteWhy: "Hides their chat and reactions, for you alone.",
  makeHost: "Make host",
  remove: "Remove",
  removeMayReturn: "Remove (they may rejoin)",
  ban: "Ban",
  banWarning: (name: string) => `${name} leaves, and their browser cannot join this table again.`,
  voteRemove: "Vote to remove",
};
