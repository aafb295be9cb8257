"""What is stored of each player: devices, name, rating, daily results and place in the queue."""
