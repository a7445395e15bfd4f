"""Reading the text and YAML that people type, and writing web pages."""
