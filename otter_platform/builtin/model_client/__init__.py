"""The one client for chat and embedding models, at any OpenAI-compatible API. Plugins get it from the API."""
