"""The HTTP routes, the socket, the limits and the built client."""
