"""A bar chart as SVG, on paper of its own so that it reads on a light or a dark page."""

LEFT, WIDEST, ROW = 150, 420, 36


def bars(title: str, values: dict[str, float]) -> str:
    """The first value is ours, and is drawn in colour."""
    height = 60 + ROW * len(values)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 {height}" width="640" role="img"',
        f' font-family="sans-serif" font-size="15" fill="#2b1d14"><title>{title}</title>',
        f'<rect width="640" height="{height}" rx="12" fill="#f6ecd9"/>',
        f'<text x="20" y="30" font-weight="bold">{title}</text>',
    ]
    for row, (name, value) in enumerate(values.items()):
        top, width = 48 + ROW * row, round(WIDEST * value / max(values.values()))
        parts += [
            f'<text x="{LEFT - 10}" y="{top + 18}" text-anchor="end">{name}</text>',
            f'<rect x="{LEFT}" y="{top}" width="{width}" height="26" rx="4" fill="{"#a89880" if row else "#bf3a1d"}"/>',
            f'<text x="{LEFT + width + 8}" y="{top + 18}">{value:.0f}</text>',
        ]
    return "\n".join([*parts, "</svg>\n"])
