"""Habits of punctuation, spacing, case and spelling. Each is defined once, for both measuring and editing."""

from whilst.exposure.habits.profiles import Habit, HabitProfile, profile

__all__ = ["Habit", "HabitProfile", "profile"]
