"""The endless run: card after card alone, until three are lost."""
