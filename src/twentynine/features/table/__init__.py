"""Opening a table, finding it, and its record. The play itself goes over a socket."""
