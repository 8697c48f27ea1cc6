import type { Scores } from "../../table/pieces/sides";
import { Sheet } from "../../ui/Sheet";
import { Board } from "./Board";
import { t } from "./strings";

export function BoardSheet({ scores, onClose }: { scores: Scores; onClose: () => void }) {
  return (
    <Sheet title={t.board} onClose={onClose}>
      <Board scores={scores} />
    </Sheet>
  );
}
