"""Internal: tables, their store, the bots that sit at them, and the HTTP and WebSocket edge."""
