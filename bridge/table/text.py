"""Sentences, worded once for the GM and once for the players."""

from dataclasses import dataclass


@dataclass(slots=True)
class Text:
    gm: str
    public: str | None
    """None where the players see nothing at all."""

    def shown(self, *, to_gm: bool) -> str | None:
        return self.gm if to_gm else self.public


def plain(words: str) -> Text:
    return Text(words, words)


def gm_only(words: str | Text) -> Text:
    return Text(words.gm if isinstance(words, Text) else words, None)


def say(template: str, /, **values: object) -> Text:
    """Fill in the template for each audience. One value that is GM-only hides the sentence."""
    for_gm, for_players = dict(values), dict(values)
    hidden = False
    for key, value in values.items():
        if isinstance(value, Text):
            for_gm[key], for_players[key] = value.gm, value.public
            hidden = hidden or value.public is None
    return Text(template.format_map(for_gm), None if hidden else template.format_map(for_players))


def join(parts: list[Text], separator: str) -> Text:
    shown = [part.public for part in parts if part.public is not None]
    return Text(separator.join(part.gm for part in parts), separator.join(shown) or None)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
