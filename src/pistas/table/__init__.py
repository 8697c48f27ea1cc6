"""What all games share: seats, the host, clocks, pauses, votes and chat. Pure, like the games."""
