const LINES = [22, 16, 24, 12, 20];

/** A card of clues between two dice. */
export function Art() {
  return (
    <svg class="art" viewBox="0 0 120 72" aria-hidden="true">
      <g transform="rotate(-5 60 36)">
        <rect x="39" y="6" width="43" height="59" rx="6" fill="#fffaf0" stroke="#2d2018" stroke-width="1.8" />
        {LINES.map((length, at) => (
          <g key={length} stroke-linecap="round">
            <circle cx="47" cy={17 + at * 9.5} r="2.2" fill="#bf3b1e" />
            <path d={`M53 ${17 + at * 9.5}h${length}`} stroke="#8a745a" stroke-width="2.4" />
          </g>
        ))}
      </g>
      <g transform="translate(8 34) rotate(-14)">
        <rect width="28" height="28" rx="7" fill="#f4bf2a" stroke="#a9700a" stroke-width="1.5" />
        <path d="M19 9h0M9 19h0" stroke="#2d2018" stroke-width="5.5" stroke-linecap="round" />
      </g>
      <g transform="translate(88 26) rotate(15)">
        <rect width="28" height="28" rx="7" fill="#2f68c0" stroke="#1b3f7a" stroke-width="1.5" />
        <path d="M7 7h0M21 7h0M14 14h0M7 21h0M21 21h0" stroke="#fff" stroke-width="5" stroke-linecap="round" />
      </g>
    </svg>
  );
}
