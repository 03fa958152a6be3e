"""Discovery: what tables and columns exist, and how that changed."""
