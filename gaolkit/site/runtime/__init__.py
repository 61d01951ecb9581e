"""What makes the built site live: the engine, Pyodide, search and working offline."""
