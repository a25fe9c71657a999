"""What `paiyou doctor` and the console check. Nothing is contacted but this server and its database."""
