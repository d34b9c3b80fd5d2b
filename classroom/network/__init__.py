"""How phones reach the server: the port, HTTPS and its certificates, and the page that sets a phone up."""
