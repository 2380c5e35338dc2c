"""The answers to the page's questions, a module for each part of it. Each takes the session first."""
