"""The papers' tables, and our own."""
