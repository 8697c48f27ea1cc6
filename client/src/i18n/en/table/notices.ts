export default {
  offerTurns: "Get a notification when it is your turn?",
  offerClub: "Get a notification when the club plays?",
  accept: "Notify me",
  decline: "No",
  on: "We will tell you, even with Pistas closed. You can turn it off in My games.",
  notAllowed: "The browser did not allow notifications.",
  label: "Notifications",
  why: "For your turn, a finished game and your club’s tables, even with Pistas closed.",
  onlyInATab: "For now, we can tell you of your turn only while Pistas is open in a tab.",
  blocked: "This browser has blocked notifications from this site.",
  install: "Add Pistas to your Home Screen",
  installWhy: "An iPhone or iPad notifies only for sites that are on its Home Screen.",
  installSteps: [
    "Tap Share, and then “Add to Home Screen”.",
    "Open Pistas from its new icon. It will not know you yet: sign in to your profile, or type the code and ask for your seat.",
    "Tap “Notify me” there.",
  ],
};
