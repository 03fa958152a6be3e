"""SQL that belongs to no warehouse: names, types, plans, abstract functions and users' fragments."""
