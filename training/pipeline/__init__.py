"""`sentinel run`: every stage of the loop, chained in one folder."""
