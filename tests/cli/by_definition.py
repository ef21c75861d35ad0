"""The papers' notions by brute force, for tiny games. A game is a dict of options, and a partition a set of sets."""
import itertools
import random


def random_games(count, size, cycles, seed=1):
    dice = random.Random(seed)
    for _ in range(count):
        density = dice.choice([0.15, 0.3, 0.5])
        yield {str(u): [str(v) for v in range(size if cycles else u) if dice.random() < density] for u in range(size)}


def partitions(items):
    if not items:
        yield frozenset()
        return
    first, *rest = items
    for smaller in partitions(rest):
        yield smaller | {frozenset([first])}
        for members in smaller:
            yield smaller - {members} | {members | {first}}


def class_of(partition, u):
    return next(members for members in partition if u in members)


def is_congruence(game, partition):
    return all(len({frozenset(class_of(partition, v) for v in game[u]) for u in members}) == 1 for members in partition)


def congruences(game):
    return sorted((partition for partition in partitions(list(game)) if is_congruence(game, partition)), key=notation)


def refines(fine, coarse):
    return all(any(members <= others for others in coarse) for members in fine)


def meet(game, a, b):
    return min((c for c in congruences(game) if refines(c, a) and refines(c, b)), key=len)


def join(game, a, b):
    return max((c for c in congruences(game) if refines(a, c) and refines(b, c)), key=len)


def notation(partition):
    """For names of one digit."""
    return "|".join(sorted(",".join(sorted(members)) for members in partition if len(members) > 1)) or "diagonal"


def quotient(game, partition):
    return {min(members): sorted({min(class_of(partition, v)) for u in members for v in game[u]})
            for members in partition}


def subgames(game):
    subsets = (set(some) for size in range(len(game) + 1) for some in itertools.combinations(game, size))
    return [some for some in subsets if all(set(game[u]) <= some for u in some)]


def restricted(game, positions):
    return {u: game[u] for u in positions}


def option_preserving_maps(a, b):
    maps = (dict(zip(a, images)) for images in itertools.product(b, repeat=len(a)))
    return [f for f in maps if all({f[v] for v in a[u]} == set(b[f[u]]) for u in a)]


def kernel(f):
    return {frozenset(u for u in f if f[u] == image) for image in f.values()}


def equaliser(a, f, g):
    return restricted(a, max((some for some in subgames(a) if all(f[u] == g[u] for u in some)), key=len))


def coequaliser(b, f, g):
    return max((c for c in congruences(b) if all(g[u] in class_of(c, f[u]) for u in f)), key=len)


def parallel_maps(count):
    """Two games, and two different option-preserving maps from the first to the second."""
    games = [*random_games(60, 4, False), *random_games(60, 4, True)]
    dice = random.Random(2)
    while count > 0:
        a = dice.choice(games)
        b = dice.choice([a, dice.choice(games)])
        maps = option_preserving_maps(a, b)
        if len(maps) > 1:
            count -= 1
            yield a, b, *dice.sample(maps, 2)


def mex(numbers):
    return next(k for k in itertools.count() if k not in numbers)


def mex_labellings(game):
    labellings = (dict(zip(game, labels)) for labels in itertools.product(*(range(len(game[u]) + 1) for u in game)))
    return [f for f in labellings if all(f[u] == mex({f[v] for v in game[u]}) for u in game)]


def fold(game, rule, u):
    return rule({fold(game, rule, v) for v in game[u]})


def ackermann(game, u):
    return fold(game, lambda numbers: sum(2 ** m for m in numbers), u)


def set_in(braces):
    return eval(braces.replace("{", "frozenset([").replace("}", "])"))


def outcome_beside_a_heap(game, start, heap):
    """Of the sum with a Nim heap, by backward induction."""
    options = {(u, k): [(v, k) for v in game[u]] + [(u, j) for j in range(k)] for u in game for k in range(heap + 1)}
    outcome = dict.fromkeys(options, "D")
    for _ in options:
        for position, moves in options.items():
            found = {outcome[move] for move in moves}
            outcome[position] = "N" if "P" in found else "D" if "D" in found else "P"
    return outcome[start, heap]
