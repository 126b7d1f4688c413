"""Other people's data as scenarios, and checks on a user's own."""
