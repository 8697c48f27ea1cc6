"""What both games share: players, the host, clocks, pauses, votes and rematches. Pure, like the games."""
