"""The optional stronger brain: a language model behind an OpenAI-compatible endpoint."""
