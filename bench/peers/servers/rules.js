// The little of Breadcrumbs that both peers share. Their judge is lower-case equality, which is cheaper than ours.
export const SEATS = 8;
const SECRETS = ["Lighthouse", "Giraffe", "Umbrella", "Volcano", "Toy Story", "Hairdresser", "Chess", "Pineapple"];

export const deal = (random) => ({
  secret: SECRETS[Math.floor(random() * SECRETS.length)],
  target: 1 + Math.floor(random() * (SEATS - 2)),
});

export const isRight = (guess, secret) => guess.trim().toLowerCase() === secret.toLowerCase();

/** The points of a round, by seat. */
export function points(cluegiver, target, guesses) {
  const right = guesses.filter((guess) => guess.right);
  const paid = Array(SEATS).fill(0);
  for (const [order, guess] of right.entries()) paid[guess.seat] = Math.max(3 - order, 1);
  paid[cluegiver] = right.length === 0 ? -1 : right.length === target ? 3 : 0;
  return paid;
}
