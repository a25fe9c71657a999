"""How near players are to each other, on the ground and on the network."""
