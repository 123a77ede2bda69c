"""An inventory as a page and a spreadsheet for the client."""
