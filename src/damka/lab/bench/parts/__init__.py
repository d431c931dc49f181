"""The parts of the benchmark, each named after its module."""
