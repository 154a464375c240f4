"""How large a Tree may be."""

MAX_DEPTH = 100
MAX_NODES = 1_000_000
TOO_DEEP = f"The tree is over {MAX_DEPTH} moves deep, which is the limit: use fewer levels."
TOO_BIG = f"The tree has over {MAX_NODES:,} nodes, which is the limit: use a smaller one."
