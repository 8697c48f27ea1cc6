const CRUMBS = [
  [16, 96, 5],
  [42, 82, 6.5],
  [70, 92, 8],
] as const;

/** A hand of cards, with a trail that leads to it and a die that has rolled past. */
export function Hero() {
  return (
    <svg viewBox="0 0 300 122" aria-hidden="true">
      {CRUMBS.map(([x, y, r], at) => (
        <path
          key={x}
          class="home-crumb"
          style={{ "--turn": at }}
          d={`M${x - r} ${y}q0 ${-r} ${r * 1.1} ${-r}t${r * 0.9} ${r * 1.1}t${-r * 1.1} ${r * 0.9}t${-r * 0.9} ${-r}z`}
        />
      ))}
      <g class="home-card" style={{ "--lean": "-19deg" }}>
        <rect x="118" y="14" width="64" height="90" rx="8" fill="#f4bf2a" />
        <path d="M131 32h30M131 44h22M131 56h28M131 68h18" stroke="#8a6200" stroke-width="3.5" />
      </g>
      <g class="home-card" style={{ "--lean": "19deg" }}>
        <rect x="118" y="14" width="64" height="90" rx="8" fill="#2f68c0" />
        <path d="M139 32h30M147 44h22M141 56h28M151 68h18" stroke="#cfe0fa" stroke-width="3.5" />
      </g>
      <g class="home-card">
        <rect x="116" y="6" width="68" height="96" rx="8" fill="#fffaf0" />
        <rect x="122" y="12" width="56" height="84" rx="4" fill="none" stroke="#bf3b1e" stroke-width="1.5" />
        <text x="150" y="76" class="display" fill="#bf3b1e" stroke="none" font-size="62" text-anchor="middle">
          ?
        </text>
      </g>
      <g transform="translate(240 72) rotate(16)" stroke="#2d2018" stroke-linecap="round">
        <rect width="30" height="30" rx="7" fill="#fffaf0" stroke-width="2" />
        <path d="M8 22h0M15 15h0M22 8h0" stroke-width="5.5" />
      </g>
    </svg>
  );
}
