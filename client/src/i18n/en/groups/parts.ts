import { count } from "../../format";

export default {
  standings: "Standings",
  record: (games: number, wins: number) => `${count(games, "game")} · ${count(wins, "win")}`,
  finalist: "Finalist",
  noGames: "No game has been finished yet.",
  howScored: "How points are counted",
  fair: "Each game pays 100 for first place and 10 for last, with the rest spread evenly. So the average is 55 at a table of any size.",
  ties: "Ties go to more wins, then to stronger opponents, then to the higher score in the games. A final decides the top places.",
  manage: "Manage",
  name: "Name of the group",
  rounds: "Rounds before the final",
  newSeason: "Start the standings again",
  newSeasonWarning: "Everyone goes back to 0 points. Past games and the report are kept.",
  disband: "Delete the group",
  disbandWarning: "Its games end and its code stops working. The standings and the report are deleted for good.",
};
