"""The portable checks that rules and cleaning share."""
