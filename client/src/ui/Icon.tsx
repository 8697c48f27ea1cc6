/** Strokes on a 24-unit square. A page with an icon of its own passes `path`. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M4.5 12.5l5 5 10-11",
  plus: "M12 5v14M5 12h14",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M5 12h.5M12 12h.5M19 12h.5",
  chat: "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-7l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2z",
  send: "M5 12h14M13 6l6 6-6 6",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  copy: "M9 9h11v12H9zM15 5V3H4v12h1",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
  hide: "M3 10c5 7 13 7 18 0M6 14l-2 3M12 16v3M18 14l2 3",
  tv: "M3 5h18v12H3zM8 21h8",
  phone: "M8 2h8a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM11 18h2",
  bot: "M6 8h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2zM12 8V4M9 13v2M15 13v2",
  crown: "M4 18L3 7l5 4 4-7 4 7 5-4-1 11z",
  person: "M12 4a4 4 0 1 0 .01 0M4 21c1-7 15-7 16 0",
  people: "M9 5a3.5 3.5 0 1 0 .01 0M2 20c1-6 13-6 14 0M16 5c4 1 4 6 0 7M19 15c2 1 3 3 3 5",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  cards: "M9 3h11v15H9zM5 7l-2 1 3 14 9-1",
  calendar: "M4 6h16v15H4zM4 11h16M8 3v4M16 3v4",
  trophy: "M7 3h10v7a5 5 0 0 1-10 0zM7 5H3c0 4 2 6 4 6M17 5h4c0 4-2 6-4 6M12 15v6M8 21h8",
  globe: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  clock: "M12 3a9 9 0 1 0 .01 0M12 7v5l3 2",
  pause: "M8 5v14M16 5v14",
  play: "M7 4l13 8-13 8z",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-3",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  leave: "M10 4H4v16h6M9 12h12M17 8l4 4-4 4",
  speak: "M3 9h4l5-4v14l-5-4H3zM16 9c1.5 2 1.5 4 0 6M19 6c3 4 3 8 0 12",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  target: "M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0",
  warn: "M12 3l10 18H2zM12 10v4M12 17.5v.1",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name, path }: { name?: IconName; path?: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={name ? PATHS[name] : path} />
    </svg>
  );
}
