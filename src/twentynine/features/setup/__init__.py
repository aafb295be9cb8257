"""What a page needs before any table: its language, and the rules and bots on offer."""
