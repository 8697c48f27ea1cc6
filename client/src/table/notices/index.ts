/** These load on demand, so a live table pays nothing for them. */
import { onSight } from "../../ui/onDemand";

export const TurnNotices = onSight(async () => (await import("./Notices")).TurnNotices);
export const NoticeSwitch = onSight(async () => (await import("./Notices")).NoticeSwitch);
