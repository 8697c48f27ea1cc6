export default {
  chat: "Chat",
  unread: (n: number) => `Chat, ${n} unread`,
  empty: "Nothing yet. What could spoil a round is held until its reveal.",
  held: "held until the reveal",
  to: "Send to",
  everyone: "Everyone",
  myTeam: "My team",
  message: "Message",
  send: "Send",
};
