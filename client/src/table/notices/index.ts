/** These load on demand, so a live table pays nothing for them. */
import { withBots } from "../bots";

export const TurnNotices = withBots(async () => (await import("./Notices")).TurnNotices);
export const NoticeSwitch = withBots(async () => (await import("./Notices")).NoticeSwitch);
