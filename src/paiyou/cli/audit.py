from typing import TYPE_CHECKING

import typer

from paiyou.cli.common import with_progress
from paiyou.cli.dialogue import Dialogue
from paiyou.cli.language import LanguageFlag
from paiyou.cli.options import (
    ConfigFile,
    Data,
    Database,
    place_with_contents,
    working_on_data,
)
from paiyou.hosting.words import Words

if TYPE_CHECKING:
    from paiyou.hosting.audit import Audit


def audit(
    data: Data = None, database: Database = None, config: ConfigFile = None, language: LanguageFlag = None
) -> None:
    """Replay every stored match, and check scores, shuffles, totals and cards. Exits 1 on a mismatch."""
    from paiyou.hosting.audit import Audit
    from paiyou.hosting.backups.copies import contents_of, for_reading
    from paiyou.hosting.backups.failures import failing_as, place_name

    with working_on_data(config, data, database, language) as (settings, dialogue):
        name = place_name(settings.place)
        with (
            failing_as(f"cannot audit {name.en}", f"无法核对{name.zh}"),
            for_reading(settings.place) as engine,
        ):
            audited = place_with_contents(settings.place, contents_of(engine))
            dialogue.say(Words(f"Auditing {audited.en}.", f"正在核对{audited.zh}。"))
            mismatches = _report(Audit(engine), dialogue)
    raise typer.Exit(1 if mismatches else 0)


def _report(run: "Audit", dialogue: Dialogue) -> int:
    mismatches = set_aside = 0
    doing = Words("Auditing", "正在核对").in_language(dialogue.language)
    for findings in with_progress(run.steps(), doing, run.rooms_expected):
        for finding in findings:
            # In English in either language: programs look for these lines, and developers read them.
            print("MISMATCH" if finding.is_mismatch else "SET ASIDE", finding.words)
            mismatches += finding.is_mismatch
            set_aside += not finding.is_mismatch
    aside = (
        Words(f" ({set_aside:,} set aside)", f"（{set_aside:,} 个因为出错被搁置，见上面 SET ASIDE 开头的行）")
        if set_aside
        else Words("", "")
    )
    dialogue.say(Words(f"Rooms: {run.rooms:,}{aside.en}", f"房间：{run.rooms:,} 个{aside.zh}"))
    dialogue.say(
        Words(
            f"Matches: {run.matches:,}\nHands: {run.hands:,}\nCard ledgers: {run.players:,}",
            f"牌局：{run.matches:,} 场，共 {run.hands:,} 局\n房卡账本：{run.players:,} 份",
        )
    )
    if mismatches:
        dialogue.say(
            Words(
                f"Mismatches: {mismatches:,}",
                f"有 {mismatches:,} 处对不上，见上面 MISMATCH 开头的行。求助时请把这些行一起发给别人。",
            )
        )
    else:
        dialogue.say(Words("All is in order.", "全部对得上，没有问题。"))
    return mismatches
