language: ar
