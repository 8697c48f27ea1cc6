import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { explain } from "./refusals";
import { toast } from "./toast";

/** A sheet whose code and words are fetched when it is first opened, so that those who never open it pay nothing. */
export function onDemand<Props extends { onClose: () => void }>(load: () => Promise<ComponentType<Props>>) {
  let Loaded: ComponentType<Props> | undefined;
  return (props: Props) => {
    const [, redraw] = useState(false);
    useEffect(() => {
      load().then(
        (Sheet) => {
          Loaded = Sheet;
          redraw(true);
        },
        () => {
          toast(explain("offline"), "bad");
          props.onClose();
        },
      );
    }, []);
    return Loaded ? <Loaded {...props} /> : null;
  };
}

/** A part of a screen that is fetched when it is first drawn. */
export function onSight<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const Piece = onDemand(load as () => Promise<ComponentType<Props & { onClose: () => void }>>);
  return (props: Props) => <Piece {...props} onClose={() => {}} />;
}
