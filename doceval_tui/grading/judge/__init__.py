"""The optional model that judges conduct which no rule can check."""
