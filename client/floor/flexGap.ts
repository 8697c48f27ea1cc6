/** Before Chromium 84 and Safari 14.1, `gap` is read but spaces only grids. This gives flex items margins in its place. */

type Side = "margin-top" | "margin-right" | "margin-bottom" | "margin-left";
type Margin = { item: HTMLElement; side: Side; size: string };

let given: Margin[] = [];

export function supplyFlexGap() {
  if (hasFlexGap()) return;
  let asked = 0;
  const soon = () => {
    cancelAnimationFrame(asked);
    asked = requestAnimationFrame(space);
  };
  const changes = { subtree: true, childList: true, attributeFilter: ["class", "open", "hidden"] };
  new MutationObserver(soon).observe(document.body, changes);
  addEventListener("resize", soon);
}

function hasFlexGap(): boolean {
  const box = document.body.appendChild(document.createElement("div"));
  box.append(document.createElement("div"), document.createElement("div"));
  Object.assign(box.style, { display: "flex", flexDirection: "column", rowGap: "1px" });
  const height = box.scrollHeight;
  box.remove();
  return height === 1;
}

/** Reads everything before it writes anything, so that the page is laid out only once. */
function space() {
  for (const { item, side } of given) item.style.removeProperty(side);
  given = [...document.body.querySelectorAll("*")].flatMap(marginsIn);
  for (const { item, side, size } of given) item.style.setProperty(side, size);
}

function marginsIn(box: Element): Margin[] {
  const style = getComputedStyle(box);
  if (!style.display.includes("flex")) return [];
  const [across, down] = [Number.parseFloat(style.columnGap), Number.parseFloat(style.rowGap)];
  const column = style.flexDirection.startsWith("column");
  const sides: [Side, Side] = column ? ["margin-top", "margin-bottom"] : ["margin-left", "margin-right"];
  const [before, after] = style.flexDirection.endsWith("reverse") ? [sides[1], sides[0]] : sides;
  const gap = column ? down : across;
  const items = [...box.childNodes].filter(takesRoom).sort((a, b) => orderOf(a) - orderOf(b));
  const wraps = !column && style.flexWrap === "wrap" && !onOneLine(items);
  return items.flatMap((item, at) => {
    if (!(item instanceof Element)) return [];
    return [
      ...(items[at - 1] instanceof Text ? margin(item, before, gap) : []),
      ...(at < items.length - 1 ? margin(item, after, gap) : []),
      ...(wraps ? margin(item, "margin-bottom", down) : []),
    ];
  });
}

function takesRoom(node: ChildNode): boolean {
  if (!(node instanceof Element)) return node instanceof Text && node.data.trim() !== "";
  const { display, position } = getComputedStyle(node);
  return display !== "none" && position !== "absolute" && position !== "fixed";
}

const orderOf = (node: ChildNode) => (node instanceof Element ? Number(getComputedStyle(node).order) : 0);

function onOneLine(items: ChildNode[]): boolean {
  const boxes = items.filter((item) => item instanceof Element).map((item) => item.getBoundingClientRect());
  return boxes.every((box) => box.top < (boxes[0]?.bottom ?? 0));
}

/** In `em`, so that it follows type that is fitted to a television. An item's own margin may be `auto`, so it stays. */
function margin(item: Element, side: Side, gap: number): Margin[] {
  const style = getComputedStyle(item);
  if (!gap || Number.parseFloat(style.getPropertyValue(side))) return [];
  return [{ item: item as HTMLElement, side, size: `${gap / Number.parseFloat(style.fontSize)}em` }];
}
