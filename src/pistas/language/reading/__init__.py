"""From typed text to what is compared: words, numbers and signs."""
