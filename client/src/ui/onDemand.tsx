import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { explain } from "./refusals";
import { toast } from "./toast";

type Load<Props> = () => Promise<ComponentType<Props>>;

/** A component that may have to be fetched. `preload` does so early, where a late arrival would shift a form. */
export type Lazy<Props> = ComponentType<Props> & { preload?: () => Promise<unknown> };

/** A part of a screen that is fetched when it is first drawn. */
export function onSight<Props extends object>(load: Load<Props>, onFailure?: (props: Props) => void): Lazy<Props> {
  let Loaded: ComponentType<Props> | undefined;
  const preload = async () => {
    Loaded = await load();
  };
  function Piece(props: Props) {
    const [, redraw] = useState(false);
    useEffect(() => {
      preload().then(
        () => redraw(true),
        () => {
          toast(explain("offline"), "bad");
          onFailure?.(props);
        },
      );
    }, []);
    return Loaded ? <Loaded {...props} /> : null;
  }
  return Object.assign(Piece, { preload });
}

/** A sheet whose code and words are fetched when it is first opened, so that those who never open it pay nothing. */
export const onDemand = <Props extends { onClose: () => void }>(load: Load<Props>) =>
  onSight(load, ({ onClose }) => onClose());
