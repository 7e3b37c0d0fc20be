"""What the tools and the checks share."""
