"""`java.util.concurrent`."""
