"""The counting drill: a deal plays out, stops, and asks what could have been counted."""
