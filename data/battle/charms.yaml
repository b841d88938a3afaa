# Charms.
