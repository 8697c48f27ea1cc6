"""Lists as people type them, and text with no header row, such as a Quizlet export."""
