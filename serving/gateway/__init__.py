"""The sentinel as an OpenAI-compatible server in front of any back end."""
