"""A group: people who play at several tables, or on several days, with one host.

The group is one table, its room, whose log holds the members and the rounds. The tables that it opens have the same
seat ids and tokens, and each follows what is committed at the room.
"""
