"""Files with a card in each row: CSV and xlsx, from any tool or none."""
