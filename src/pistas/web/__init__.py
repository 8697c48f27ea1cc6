"""What every route needs: who is asking, access, limits, errors, the socket and the built client."""
