"""Commands about a server itself."""
