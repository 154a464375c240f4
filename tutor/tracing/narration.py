"""One sentence for each thing that a call does, from what it was seen to do."""

from tutor.games import Move, Tree
from tutor.tracing.bounds import Cut, cut, relation, window, worth_relation
from tutor.tracing.node import Node
from tutor.tracing.phrases import (
    call_text,
    counted,
    factors,
    listed,
    outcome,
    owned,
    plain,
    returned,
    signed,
    window_text,
)


def on_call(node: Node) -> str:
    """Say that a call begins."""
    limits = window(node)
    ending = f" The window is {window_text(limits)}." if limits else ""
    if node.parent is None and node.legal_moves:
        moves = counted(len(node.legal_moves), "move")
        return f"{node.player} is to move and has {moves} to try.{ending}"
    if node.parent and node.move is not None:
        turn = f", and it is {node.player}'s turn" if node.legal_moves else ""
        if node.size > 1 and node.detail.is_brief:
            ending += " This deep in a big search, its variables are not followed."
        return f"{node.parent.player} tries {_move(node)}{turn}.{ending}"
    if node.parent is None and node.position is not None:
        return "The game is already over."
    if node.parent and node.parent.position is not None and node.position is not None:
        return f"{node.detail.code.co_name} is called on a board that no legal move leads to."
    return f"Call {call_text(node)}."


def on_leaf(node: Node) -> str:
    """Say how a call was answered without searching further."""
    if node.detail.error:
        return on_return(node)
    if node.value is None or node.viewpoint is None:
        return f"{why_it_stops(node)}. It returns {returned(node)}."
    if parts := factors(node):
        sign, score = parts
        product = f"The score is {plain(score)}, times the sign {signed(sign)}"
        return f"{why_it_stops(node)}. {product}: {outcome(node)}."
    return f"{why_it_stops(node)}. The score is {outcome(node)}."


def on_return(node: Node) -> str:
    """Say what a call gives back after searching."""
    if node.detail.error:
        return f"{node.detail.code.co_name} stops with {node.detail.error}"
    if node.value is None or node.viewpoint is None:
        return f"{node.detail.code.co_name} returns {returned(node)}."
    tried = f"has not tried {_skipped(node)}" if node.skipped else "has tried every move"
    if why_skipped(node) == "seen before":
        tried = f"makes no new call for {_skipped(node)}, already answered earlier"
    caveat = {"=": "", "?": " Pruning has left that unproved."}.get(
        relation(node), " After pruning that is only a bound."
    )
    return f"{node.player} {tried}, and returns {outcome(node)}.{caveat}"


def on_compare(node: Node, parent: Node) -> str:
    """Say how a parent takes the value that node hands up."""
    if node.detail.error:
        return f"The error passes up to {parent.detail.code.co_name}."
    if node.value is None or node.worth is None or node.viewpoint is None:
        sentence = f"{parent.detail.code.co_name} receives {returned(node)}."
    else:
        subject = f"{parent.player}'s {_move(node, 'move ')}" if node.move is not None else "That"
        sentence = f"{subject} is worth {outcome(node)}"
        if parent.negates:
            sentence += f", so {owned(node.worth, parent.viewpoint, worth_relation(node))}"
        elif parent.viewpoint != node.viewpoint:
            sentence += f", but {parent.player} takes it as its own without negating it"
        sentence += "."
    sentence += _verdict(node, parent)
    if node.place == len(parent.children) - 1 and (why := cut(parent)):
        sentence += _cut(parent, why)
    return sentence


def on_result(root: Node) -> str:
    """Say what the whole search came to."""
    if root.detail.error:
        return f"The search ended with {root.detail.error}"
    worth = f", worth {outcome(root)}" if root.value is not None and root.viewpoint else ""
    if root.choice is not None:
        if root.best and root.best.worth is not None and worth_relation(root.best) != "=":
            proved = owned(root.best.worth, root.viewpoint, worth_relation(root.best))
            worth = f", though its value is known only as {proved}"
        return f"{root.player or 'The program'} plays {root.choice}{worth}."
    if root.position is not None and root.position.is_over:
        return "The game is over, so there is no move to play."
    if root.size == 1 and worth:
        return f"No move was tried, so there is none to play. The value is {outcome(root)}."
    return f"The search {'gives ' if worth else ''}{outcome(root)}."


def place(node: Node) -> str:
    """Name a call by the moves that lead to it."""
    if node.parent is None:
        return "at the root"
    if None in node.path:
        return f"at depth {node.depth}"
    return "after " + " → ".join(str(move) for move in node.path)


def _move(node: Node, prefix: str = "") -> str:
    needs_noun = isinstance(node.position, Tree) and isinstance(node.move, int)
    return f"{'move ' if needs_noun else prefix}{node.move}"


def _skipped(node: Node) -> str:
    return f"move{'s' * (len(node.skipped) > 1)} {listed(node.skipped)}"


def why_skipped(node: Node) -> str:
    """Say in a word or two why a call made no call for some of its moves."""
    return (
        "pruned" if cut(node) else "seen before" if _were_met(node, node.skipped) else "not tried"
    )


def why_it_stops(node: Node) -> str:
    """Say why a call made no further call."""
    position = node.position
    if position is None:
        return f"{node.detail.code.co_name} makes no further call"
    if not position.is_over:
        at_limit = node.detail.start.variables.get("limit") == node.depth
        return "The depth limit is reached" if at_limit else _why_unfinished(node)
    if isinstance(position, Tree):
        return "This is a leaf"
    if not hasattr(position, "winner"):
        return "The game is over"
    result = f"{position.winner} has won" if position.winner else "It is a draw"
    return f"{result} after {counted(node.depth, 'move')}" if node.depth else result


def _why_unfinished(node: Node) -> str:
    """A cache hit makes no call to see, so say only what the recording shows."""
    recording = node.recording
    assert node.position is not None
    first = recording.first_call(node.position, node.index)
    if first is not None and recording.starts[first] < first:
        return "This position was searched earlier, and is not searched again"
    if _were_met(node, node.legal_moves):
        return "Every move leads to a position that was answered earlier, so no new call is made"
    if recording.is_tagged:
        return "The search stops short of the end"
    return f"The game is not over, but {node.detail.code.co_name} makes no new call"


def _were_met(node: Node, moves: list[Move]) -> bool:
    """Say whether there are moves, and all lead to positions that earlier calls answered."""
    if node.position is None or not moves or not node.recording.may_remember:
        return False
    after = map(node.position.play, moves)
    return all(node.recording.first_call(position, node.index) is not None for position in after)


def _verdict(node: Node, parent: Node) -> str:
    if not parent.bests or node.worth is None:
        return ""
    old, new = parent.bests[node.place : node.place + 2]
    if parent.viewpoint is None:
        change = f"stays {plain(new)}" if new == old else f"becomes {plain(new)}"
        return f" Its best so far {change}."
    best = f"{parent.player}'s best so far ({signed(old)})"
    if new != old:
        if node.place == 0:
            return " It is the first: keep it."
        better = (new > old) == parent.maximizing
        if not better:
            return f" That is worse than {best}, yet it is kept."
        return f" That {'beats' if parent.maximizing else 'is lower than'} {best}: keep it."
    if node.worth == old:
        if node.place and parent.best == node:
            return f" That only ties with {best}, yet it takes its place."
        return f" That only ties with {best}."
    if (node.worth > old) == parent.maximizing:
        return f" That is better than {best}, yet it is not kept."
    return f" That {'does not beat' if parent.maximizing else 'is higher than'} {best}."


def _cut(node: Node, why: Cut) -> str:
    alpha, beta = why.window
    skip = f"skip {_skipped(node)}"
    if alpha >= beta:
        sentence = f" Now α = {signed(alpha)} ≥ β = {signed(beta)}, so {skip}"
    else:  # the search compared its value with the window, without moving the window first
        sentence = f" That is outside the window ({window_text(why.window)}), so {skip}"
    if (other := why.alternative) and other.parent and other.worth is not None:
        above = other.parent
        can = "get" if above.maximizing else f"hold {above.viewpoint} to"
        sentence += (
            f": {above.player} can already {can} {signed(other.worth)} with {_move(other)}"
            f" {place(above)}, and gains nothing by coming here"
        )
    return sentence + "."
