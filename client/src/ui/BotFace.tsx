const FACES = import.meta.glob<string>("./faces/*.svg", { eager: true, import: "default" });

/** A character's face, as large as the avatar that holds it. */
export const BotFace = ({ id }: { id: string }) => (
  <img src={FACES[`./faces/${id}.svg`]} alt="" draggable={false} style={{ width: "100%", height: "100%" }} />
);
