"""Writes the client's types from the server's messages and forms. Run it with `make types`."""

import json
from importlib import import_module
from pathlib import Path

from msgspec import Struct, inspect

from paiyou import protocol
from paiyou.advice.review import Review
from paiyou.coach.lessons import PlayedLesson
from paiyou.games.tally import ToldHand
from paiyou.protocol import messages

TARGET = Path(__file__).parents[1] / "web/src/protocol/types.ts"

_SIMPLE = {
    inspect.AnyType: "unknown",
    inspect.BoolType: "boolean",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}


def typescript() -> str:
    declared: dict[str, str] = {}

    def spell(kind: inspect.Type) -> str:
        match kind:
            case inspect.StructType():
                spelled = spell_struct(kind)
                if declared.setdefault(kind.cls.__name__, spelled) != spelled:
                    raise TypeError(f"two forms are named {kind.cls.__name__}")
                return kind.cls.__name__
            case inspect.UnionType():
                return " | ".join(map(spell, kind.types))
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case inspect.ListType() | inspect.VarTupleType():
                item = spell(kind.item_type)
                return f"({item})[]" if "|" in item else f"{item}[]"
            case inspect.TupleType():
                return f"[{', '.join(map(spell, kind.item_types))}]"
            case inspect.DictType():
                return f"Record<string, {spell(kind.value_type)}>"
        return _SIMPLE[type(kind)]

    def spell_struct(kind: inspect.StructType) -> str:
        omits = kind.cls.__struct_config__.omit_defaults
        fields = [f"{f.name}{'?' if omits and not f.required else ''}: {spell(f.type)}" for f in kind.fields]
        if kind.array_like:
            return f"[{', '.join(([f'tag: {json.dumps(kind.tag)}'] if kind.tag else []) + fields)}]"
        return "{\n" + "".join(f"  {field};\n" for field in fields) + "}"

    modules = [
        import_module(f"paiyou.protocol.{f.stem}") for f in Path(protocol.__path__[0]).glob("*forms.py")
    ]
    named = [each for module in modules for each in vars(module).values()]
    structs = [each for each in named if isinstance(each, type(Struct)) and each is not Struct]
    for struct in (ToldHand, Review, PlayedLesson, *structs):
        spell(inspect.type_info(struct))
    for name in ("ClientMessage", "ServerMessage", "Event"):
        declared[name.replace("Event", "HandEvent")] = spell(inspect.type_info(getattr(messages, name)))
    header = "// Generated from the server's messages by `make types`. Do not edit.\n"
    return header + "".join(f"\nexport type {name} = {body};\n" for name, body in sorted(declared.items()))


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8")
