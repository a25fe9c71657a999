import typer

from paiyou.cli.dialogue import Dialogue
from paiyou.cli.language import LanguageFlag, chosen_language
from paiyou.cli.options import ConfigFile, Data, Database
from paiyou.cli.service import checked_config, environment_for
from paiyou.hosting.words import Words

_MARKS = {
    "ok": Words("[OK]", "【正常】"),
    "note": Words("[NOTE]", "【留意】"),
    "problem": Words("[PROBLEM]", "【有问题】"),
}


def doctor(
    data: Data = None, database: Database = None, config: ConfigFile = None, language: LanguageFlag = None
) -> None:
    """Check the server's health, and say what to do. Exits 1 on a problem. 给服务器做体检。"""
    from paiyou.server.checkup import TITLES, check_up

    flags = {"data": data, "database": database}
    environment = environment_for(config, flags)
    chosen = language or environment.get("LANGUAGE")
    dialogue = Dialogue(chosen_language(chosen))
    if not chosen and dialogue.language == "en":
        dialogue.say("想看中文，请在命令后面加上 --lang zh")
    with dialogue.reporting_failure():
        findings = check_up(checked_config(config, flags, environment))
    for key, finding in findings.items():
        dialogue.say(_MARKS[finding.level] + TITLES[key])
        dialogue.say(f"    {finding.words.in_language(dialogue.language)}")
    dialogue.say()
    if problems := sum(finding.level == "problem" for finding in findings.values()):
        dialogue.say(Words(f"Problems: {problems}.", f"发现 {problems} 个问题，请照上面的提示处理。"))
        raise typer.Exit(1)
    dialogue.say(Words("No problem was found.", "没有发现问题。"))
