"""The audience's big screen."""
