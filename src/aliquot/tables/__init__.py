"""Tables in and out: one reader of what spreadsheets save, and a writer that is safe in them."""
