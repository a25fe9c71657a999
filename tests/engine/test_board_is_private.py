import ast

from tests.support.commands import ROOT

SOURCE = ROOT / "src/paiyou"


def reads_a_board(file):
    """By importing its module, or through a hand. A leaderboard's `board` is another thing."""
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module == "paiyou.engine.board":
            return True
        if isinstance(node, ast.Attribute) and node.attr == "board" and "hand" in ast.unparse(node.value):
            return True
    return False


def test_only_the_engine_and_the_games_read_the_board():
    packages = {file.relative_to(SOURCE).parts[0] for file in SOURCE.rglob("*.py") if reads_a_board(file)}
    assert packages == {"engine", "games"}
