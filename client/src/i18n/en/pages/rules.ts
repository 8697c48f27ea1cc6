export default {
  title: "How to play",
  game: "Game",
  printed: "Printed rule",
  reading: "Our reading",
  printedIs: "The game’s own rule, retold.",
  readingIs: "How Pistas settles what the printed rules leave open.",
  whatIf: "What if…?",
  everyGame: "In every game",
  play: "Create a table",
  readings: [
    [
      "Does spelling matter?",
      "Not much. Capitals, accents, articles and small slips are forgiven, unless the host turns on strict spelling.",
    ],
    [
      "When are the points final?",
      "When the reveal closes: once everyone there has pressed Continue, or 20 seconds after the first press. A vote holds it open, so even the last round can be appealed.",
    ],
    [
      "How do votes work?",
      "A vote lasts 30 seconds, or a turn when playing by turns, and needs more than half of those asked, counting any whose phone has dropped off. A draw, or no answer, changes nothing. Bots have no vote.",
    ],
    [
      "Can chat give the answer away?",
      "Chat never counts as a guess. During a round, anything that could tip off those who are guessing is kept back until the reveal.",
    ],
    [
      "What if someone holds us up?",
      "The screen always says whom you are waiting for. The host can move on at once. With the clock off, the rest of you can vote to move on after a minute.",
    ],
    ["Will we see a card twice?", "Not at the same table, even in a new game, until the deck has run out."],
    [
      "What is a close answer?",
      "One that may well name the answer, such as a longer or shorter form of it, or another name for it. Something merely similar, or a list of guesses, is wrong.",
    ],
    [
      "What if someone leaves?",
      "If they come back, they have the same seat, score and turns. Whoever was removed, or left before the last reveal, finishes below all who stayed.",
    ],
    ["What if we stop early?", "The scores stand as they are. If no card has been scored yet, nobody wins."],
  ] as [question: string, answer: string][],
};
