def shape(root):
    """All that a tree says, as a value that can be compared."""
    found, waiting = [], [(root, 0)]
    while waiting:
        node, depth = waiting.pop()
        found.append((depth, node.move, node.mark, node.nags, node.comment_before, node.comment))
        waiting += [(child, depth + 1) for child in node.children]
    return found
