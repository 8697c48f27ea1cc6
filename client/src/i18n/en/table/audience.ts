import { count } from "../../format";

export default {
  audience: "The audience",
  yourGuess: "Guess along, one try",
  guess: "Guess",
  lockedIn: "Your guess is in:",
  right: (points: number) => `Right! +${points}`,
  wrong: (guess: string) => `It was not “${guess}”`,
  standing: (score: number, place: number, of: number) =>
    `${count(score, "point")} · place ${place} of ${of} in the audience`,
  harmless: "The players cannot see your guess",
};
