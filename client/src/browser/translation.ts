/**
 * A browser that translates the page swaps each text for a `<font>` of its own, and Preact goes on writing to the text
 * that was taken out. This puts that text back as soon as it changes, and the browser translates it afresh.
 */
export function outlastTranslation(root: Node) {
  const standIns = new WeakMap<Node, Element>();
  const rewrites = new MutationObserver((records) => {
    for (const { target } of records) if (!target.parentNode) standIns.get(target)?.replaceWith(target);
  });
  new MutationObserver((records) => {
    for (const { removedNodes, addedNodes, previousSibling, nextSibling } of records) {
      const text = removedNodes[0];
      const standIn = [addedNodes[0], previousSibling, nextSibling].find((node) => node?.nodeName === "FONT");
      if (text?.nodeType !== Node.TEXT_NODE || !standIn) continue;
      standIns.set(text, standIn as Element);
      rewrites.observe(text, { characterData: true });
    }
  }).observe(root, { childList: true, subtree: true });
}
