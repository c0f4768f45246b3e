"""`java.math`."""
