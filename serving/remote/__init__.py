"""Back ends for models behind a server, each on its makers' client."""
