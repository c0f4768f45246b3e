"""JUnit's tests and the assertions of four libraries, as pytest has them."""
