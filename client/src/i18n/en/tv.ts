export default {
  join: "Join on your phone",
  orGoTo: "Scan, or enter the code at",
  allIn: "Everyone is in",
  locked: "The table is locked",
  host: "host",
  away: "is away",
  toContinue: (names: string) => `Waiting for ${names} to continue`,
  findYourTable: "Your phone shows your table",
  sounds: "Sounds",
  voice: "Read clues aloud",
  fullScreen: "Full screen",
};
