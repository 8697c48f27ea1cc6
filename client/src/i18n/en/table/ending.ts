import { count } from "../../format";

type Feat = (n: number, answer: string) => string;

export default {
  awards: "Awards",
  title: {
    bold: "Boldest guess",
    aim: "Best-aimed trail",
    nose: "Bloodhound",
    rescue: "Last-gasp save",
    comeback: "The comeback",
    funniest: "Funniest miss",
  } as Record<string, string>,
  feat: {
    bold: (n, answer) => `Got “${answer}” at clue ${n}`,
    aim: (n, answer) => `Led exactly ${n} to “${answer}”`,
    nose: (n) => `${n} right, more than anyone`,
    rescue: (_, answer) => `Got “${answer}” on the last try`,
    comeback: (n) => `Won from ${n} points behind`,
  } as Record<string, Feat>,
  funniest: "Which miss was funniest?",
  meant: (answer: string) => `for ${answer}`,
  quoted: (text: string) => `“${text}”`,
  votes: (n: number) => count(n, "vote"),
  recap: "Share a picture",
  recapTitle: "The game in a picture",
  share: "Share",
  save: "Save the picture",
};
