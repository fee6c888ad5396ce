"""What readers keep and pass on."""
