"""Python does all that the shell does: each command, and each question of the api, has its function."""
import functools
import inspect
import re
import unittest

import nimcert
from harness import Case, ROOT

# A command that is not here has the function of its own name.
COMMANDS = {"construct": "game_of_value", "enumerate": "enumerate_games", "labellings": "mex_labellings",
            "map": "check_map"}

# For each header of the api, the functions and classes that it declares, with what asks them in Python.
QUESTIONS = {
    "boards": {"open_as_board": "rules_of", "open_for_search": "search"},
    "census": {"count": "count", "enumerate": "enumerate_games"},
    "congruence": {"congruence": "quotient_by", "meet": "meet", "join": "join", "kernel": "kernel",
                   "coequaliser": "coequaliser", "partition_named": "quotient_by", "partition_of": "quotient_by",
                   "map_in_file": "check_map"},
    "construct": {"value_named": "game_of_value", "game_of_value": "game_of_value", "game_of_set": "game_of_set",
                  "game_of_number": "game_of_set"},
    "heaps": {"sequence": "sequence", "family_sequence": "sequence", "period": "period",
              "has_native_period": "period"},
    "labellings": {"mex_labellings": "mex_labellings"},
    "lattices": {"lattice_laws": "congruences", "lattice_census": "count_lattices"},
    "monoid": {"monoid": "monoid"},
    "move": {"move": "move", "summand_of": "move", "claims_a_value": "move"},
    "outline": {"outline": "outline", "for_each_move": "options"},
    "resuming": {"Checkpoint": "search", "claim_output": "sweep", "claim_folder": "sweep"},
    "rule_period": {"rule_period": "period"},
    "search": {"Search": "search"},
    "search_family": {"SearchFamily": "sweep"},
    "sets": {"sets": "sets", "Sets": "sets"},
    "shards": {"verdict_of_shards": "join_shards"},
    "solve": {"solve": "solve", "Table": "Result.table"},
    "structure": {"quotient": "quotient", "congruences": "congruences", "reduce": "reduce"},
    "subgames": {"subgame": "subgame", "equaliser": "equaliser"},
    "subject": {"open": "load", "of_rules": "load", "of_function": "solve", "within": "solve", "start_of": "outline",
                "write_out": "write_out", "rule_library": "rule_library", "built_in_rules": "rules_of"},
    "sweep": {"family": "sweep", "sweep": "sweep"},
    "trees": {"tree": "tree", "tree_thresholds": "tree_thresholds", "escape_thresholds": "tree_thresholds",
              "tree_sweep": "tree_sweep", "confirm_tree": "confirm_tree", "stable_law": "stable_law"},
    "two_games": {"compare": "compare", "map": "find_map", "combine": "combine"},
    "valuation": {"valuation": "valuation", "order_of_valuation": "valuation", "natural_valuation": "monoid"},
    "variables": {"Variables": "Result.choices"},
    "verify": {"claim_of_search": "sweep"},
}

# The package runs a program of its own for these, since Z3 and the checkers stay out of the user's process.
THROUGH_A_PROGRAM = {
    "guess": {"Guesser": "guess"},
    "verify": {"checker_reads": "verify", "says_search": "verify", "basis_for": "verify",
               "write_for_checker": "verify"},
    "settings": {"checker_reads_graph": "verify", "write_graph_for_checker": "verify"},
}

NO_QUESTIONS = {
    "they spell or read a position, a value or an argument; in Python those are objects": [
        "for_the_rules", "for_the_user", "number_named", "name_of", "to_string", "spell", "read", "read_items",
        "position_named", "name_in_the_graph", "positions_named", "Finder", "renamed", "open_sum", "settings_of",
        "file_of_setting", "settings_as_expressions", "defect_words"],
    "they are errors, or they refuse bad input": [
        "FalseClaim", "Refuted", "require_one_variable", "require_congruences", "require_option_preserving",
        "require_room_for_graph", "require_sides_within", "require_no_cycle", "is_position", "least_positions"],
    "they are steps of other questions": [
        "nim_sum", "solve_if_quick", "game_below", "or_within", "reaching", "WholeGame", "load", "built_in_entry",
        "warn_if_it_hides_built_in", "load_as_board", "read_rules"],
    "in Python a position of a board is already the set of its live cells, or for a built-in one their bits": [
        "live_cells"],
}


def declared_in(text):
    """The functions and the classes at the left margin of a header."""
    code = re.sub(r"//.*|\[\[nodiscard\]\]\s+", "", text)
    functions = re.findall(r"^(?!using|struct|class|enum|namespace)[\w:][^(){};=]*?(\w+)\(", code, re.M)
    return {*functions, *re.findall(r"^class (\w+)[^;\n]*\{", code, re.M)}


def public(name):
    return functools.reduce(getattr, name.split("."), nimcert) if name.split(".")[0] in nimcert.__all__ else None


class Coverage(Case):
    def test_each_command_has_a_function(self):
        listing = self.nimcert("--help").stdout.split("Commands:")[1].split("Examples:")[0]
        commands = re.findall(r"^  (\w+)", listing, re.M)
        self.assertLessEqual({"solve", "prove", *COMMANDS}, set(commands))
        self.assertEqual([name for name in commands if not inspect.isfunction(public(COMMANDS.get(name, name)))], [])

    def test_each_question_of_the_api_has_a_function(self):
        exempt = {name for names in NO_QUESTIONS.values() for name in names}
        everything = set()
        for header in sorted((ROOT / "toolkit/api/internal").rglob("*.hpp")):
            declared = declared_in(header.read_text())
            everything |= declared
            functions = QUESTIONS.get(header.stem, {}) | THROUGH_A_PROGRAM.get(header.stem, {})
            with self.subTest(header.name):
                self.assertEqual(declared - exempt, set(functions))
                self.assertEqual([name for name in functions.values() if not inspect.isfunction(public(name))], [])
        self.assertEqual(exempt - everything, set())

    def test_the_bindings_ask_each_question(self):
        bindings = "".join(file.read_text() for file in (ROOT / "toolkit/python/src").iterdir())
        self.assertEqual([name for names in QUESTIONS.values() for name in names
                          if not re.search(rf"\bapi::{name}\b", bindings)], [])

    def test_a_new_question_is_seen(self):
        header = ("namespace nimcert::api {\nstruct Odds {\n  int of(int x);\n};\nclass Later;\nclass Oracle {\n};\n"
                  "/// Not this(one).\n[[nodiscard]] std::vector<Odds> odds(const Subject& subject,\n  int x);\n"
                  "std::optional<Odds>\nlong_odds();\n}\n")
        self.assertEqual(declared_in(header), {"Oracle", "odds", "long_odds"})

    def test_the_reference_has_each_public_name_and_keyword(self):
        code = re.findall(r"`[^`\n]+`", (ROOT / "docs/python-reference.md").read_text())
        words = set(re.findall(r"\w+", "".join(code)))
        functions = [public(name) for name in nimcert.__all__ if inspect.isfunction(public(name))]
        keywords = {keyword for function in functions for keyword in inspect.signature(function).parameters}
        self.assertEqual({*nimcert.__all__, *keywords} - words, set())


if __name__ == "__main__":
    unittest.main()
