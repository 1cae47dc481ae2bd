"""A yes or no that is given by saying the claim again, one module for each shape of claim."""
