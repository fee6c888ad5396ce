"""The parts that several questions share."""
