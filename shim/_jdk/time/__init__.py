"""`java.time`."""
