"""What readers store, as plain data: links, and the formats that they are written in."""
