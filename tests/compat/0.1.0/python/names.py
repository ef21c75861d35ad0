"""Shows that the package has each name of names.json, and that client.py uses each."""
import ast
import dataclasses
import inspect
import json
import pathlib


def parameters(function):
    """In order. One that can only be given by keyword ends in "=", and a list starts with "*"."""
    forms = {inspect.Parameter.KEYWORD_ONLY: "{}=", inspect.Parameter.VAR_POSITIONAL: "*{}"}
    return [forms.get(parameter.kind, "{}").format(name)
            for name, parameter in inspect.signature(function).parameters.items() if name != "self"]


def public_names(package):
    """Each name and member, with its parameters if users call it."""
    result = package.solve({0: []})
    examples = [result, result[0], result.quotient(), result.verify(), result.advise(0), package.load("kayles"),
                package.sequence("kayles", 1), package.period("kayles"), package.monoid({0: []}), package.Sum(),
                package.Infinite(frozenset())]
    names = {"Unknown.UNKNOWN": []}
    for name in package.__all__:
        thing = getattr(package, name)
        names[name] = parameters(thing) if inspect.isfunction(thing) or dataclasses.is_dataclass(thing) else []
    for example in examples:
        for member in dir(example):
            if not member.startswith("_") and not (isinstance(example, list) and hasattr(list, member)):
                thing = getattr(example, member)
                own = inspect.ismethod(thing) and thing.__module__.startswith("nimcert")
                names[f"{type(example).__name__}.{member}"] = parameters(thing) if own else []
    return names


def uses(source):
    """The attributes that are read, and the keywords that are passed to each."""
    used = {}
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute):
            used.setdefault(node.attr, set())
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            used.setdefault(node.func.attr, set()).update(keyword.arg for keyword in node.keywords)
    return used


def main():
    import nimcert
    here = pathlib.Path(__file__).parent
    now = public_names(nimcert)
    used = uses((here / "client.py").read_text(encoding="utf-8"))
    for name, old in json.loads((here / "names.json").read_text(encoding="utf-8")).items():
        assert name in now, f"{name} is gone"
        by_position = [parameter for parameter in old if parameter.isidentifier()]
        assert now[name][:len(by_position)] == by_position, f"{name} took {old}, and takes {now[name]}"
        member = name.split(".")[-1]
        assert member in used, f"the client does not use {name}"
        unused = {parameter.rstrip("=") for parameter in old if parameter[0] != "*"} - used[member]
        assert not unused, f"the client does not pass {unused} to {name}"


if __name__ == "__main__":
    main()
