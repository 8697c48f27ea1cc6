/** A trail of crumbs that leads to a card. */
export function Art() {
  return (
    <svg class="art" viewBox="0 0 120 72" aria-hidden="true">
      <path
        d="M10 58C22 30 34 34 42 46S66 62 80 40"
        fill="none"
        stroke="var(--edge)"
        stroke-width="2.2"
        stroke-linecap="round"
        stroke-dasharray=".1 6"
      />
      <g fill="#e9a820" stroke="#a9700a" stroke-width="1.5">
        <path d="M5 55c2-5 9-5 11-1s-1 9-5 9-7-4-6-8z" />
        <path d="M21 35c3-6 12-5 14 0s-2 11-7 10-9-5-7-10z" />
        <path d="M46 51c2-7 13-8 16-2s0 13-7 13c-6 0-10-5-9-11z" />
      </g>
      <g transform="rotate(9 94 34)">
        <rect x="75" y="8" width="38" height="53" rx="6" fill="#bf3b1e" />
        <rect x="79" y="12" width="30" height="45" rx="3" fill="none" stroke="#fffaf0" stroke-width="1.2" />
        <text x="94" y="45" fill="#fffaf0" font-size="30" text-anchor="middle" class="display">
          ?
        </text>
      </g>
    </svg>
  );
}
