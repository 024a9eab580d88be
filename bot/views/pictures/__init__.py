"""The pictures, drawn from shapes and cached sprites. Each function returns a PNG."""
