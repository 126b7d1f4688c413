"""SFT data, the trainers, export, and the loop that chains every stage."""
