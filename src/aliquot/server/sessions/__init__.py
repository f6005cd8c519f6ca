"""Sessions and their runs: asking, admitting, metering and ending."""
