"""A big screen, and what every one of its screens is held to."""

from playwright.async_api import expect

FULL_HD, HD = {"width": 1920, "height": 1080}, {"width": 1280, "height": 720}

MEASURE = """async () => {
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const spills = [], page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) spills.push("the page scrolls");
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  let smallest = Infinity, which;
  const walker = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const holder = walker.currentNode.parentElement, text = walker.currentNode.data.trim();
    if (!text || !holder.checkVisibility() || holder.closest(".unseen, .tv-reactions")) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const at = range.getBoundingClientRect();
    const room = holder.closest(".tv-fit")?.getBoundingClientRect() ?? screen;
    // A glyph's box is taller than its line.
    const size = parseFloat(getComputedStyle(holder).fontSize), slack = size / 4;
    if (at.top < room.top - slack || at.bottom > room.bottom + slack || at.left < room.left - slack
        || at.right > room.right + slack) spills.push(text);
    const cut = (box) => box && ((getComputedStyle(box).overflowX === "hidden" && !box.matches(".tv")
      && box.scrollWidth > box.clientWidth) || cut(box.parentElement));
    if (cut(holder)) spills.push(`${text} is cut`);
    const at720 = size * 720 / innerHeight;
    if (!holder.closest("svg") && at720 < smallest) [smallest, which] = [at720, text];
  }
  return { spills, smallest, which };
}"""


async def television(phones, code=None, **context):
    tv = await phones.new("TV", **{"viewport": FULL_HD, "has_touch": False, "is_mobile": False, **context})
    if code:
        await tune(tv, code)
    return tv


async def tune(tv, code):
    await tv.open(f"tv/{code}")
    await expect(tv.page.locator(".tv-main")).to_be_visible()


async def measure(tv, screen, *, smallest=20):
    """Nothing scrolls, spills or is cut, and no type is under `smallest` pixels of 720."""
    found = await tv.page.evaluate(MEASURE)
    assert not found["spills"], f"{screen}: {found['spills']}"
    assert found["smallest"] >= smallest, f"{screen}: {found['which']!r} is {found['smallest']:.1f} px"


async def inspect(tv, screen, *, smallest=20):
    """Measures it at both sizes, and axe finds nothing."""
    for size in (HD, FULL_HD):
        await tv.page.set_viewport_size(size)
        await measure(tv, f"{screen} at {size}", smallest=smallest)
    await tv.audit(f"tv-{screen}")
