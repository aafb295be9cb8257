"""What crosses the wire: errors, frames, changes, forms, and the type of a route."""
