dependencies:
  idf: ">=5.4,<6"
  # For the chip's configuration file alone. Its symbol is no public interface, hence the tilde.
  espressif/bmi270: "~1.1.0"
