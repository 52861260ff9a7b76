"""What every page that plays or shows a hand shares: the hand itself, its supply and its solutions."""
