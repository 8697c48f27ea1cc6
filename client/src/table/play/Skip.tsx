import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import type { Seat } from "../contract/game";
import { inRound } from "../pieces/phases";
import { t } from "./strings";

type Props = { seat: Seat; label: string; small?: boolean; onSkip?: () => void };

/** Within a round this changes the score, so it says how and asks first. */
export function Skip({ seat: { table, game, send }, label, small, onSkip }: Props) {
  const skip = () => {
    onSkip?.();
    send({ type: "skip" });
  };
  const look = { small, icon: small ? undefined : "next" } as const;
  if (!inRound(table)) {
    return (
      <Button {...look} onClick={skip}>
        {label}
      </Button>
    );
  }
  const warning = `${t.skipWarning} ${game.skipping?.(table) ?? ""}`;
  // The question is about one wait, and goes when that wait does.
  return <Confirm key={table.prompt} {...look} label={label} warning={warning} onConfirm={skip} />;
}
