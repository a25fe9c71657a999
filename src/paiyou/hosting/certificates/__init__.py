"""The server's own HTTPS certificate, from Let's Encrypt or another ACME authority."""
