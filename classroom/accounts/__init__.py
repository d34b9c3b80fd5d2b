"""Who someone is: staff and student accounts, logins and limits on guessing."""
