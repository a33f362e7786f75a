"""Small projects to export: two plain games that link to each other, and one whose every word is awkward."""

import json

GAMES = {
    "mkdocs.yml": "site_name: Night games\nplugins: [{boonbook: {logo: lamp.svg}}]\n",
    "content/lamp.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>',
    "content/notes.md": """\
        # Notes

        Read [the night](lantern/night.md#dawn), then [[tides/soaked]].

        ![[entry:lantern/dazed]]

        | Watch | Keeper | Lamp | Weather | Tide | Ships | Oil | Wicks | Visitors | Remarks |
        | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |

        !!! note
            Bring matches, and [a copy](offline/index.md).
        """,
    "data/lantern/system.yaml": """\
        name: Lantern Keepers
        short_name: Lantern
        summary: Keep the light burning.
        credit: {game: The Long Night, url: "https://example.org/night", text: Used with thanks.}
        stats: {attack: {name: Attack}}
        """,
    "data/lantern/conditions.yaml": """\
        - name: Dazed
          text: You cannot react for 1d4+1 rounds. Compare Épuisé and [[tides/soaked|being wet]].
          aliases: [Stunned]
          tags: [Of the mind]
          effects: [{modify: attack, by: -2, basis: inferred, ruling: tired-people}]
        - name: Épuisé
          text: |
            You are *half* asleep. See [the night](night.md).

            1. Yawn.
            2. Sit down.

            | Hour | Mood |
            | --- | --- |
            | One | [[dazed]] |
          basis: house
          rulings: [tired-people]
        """,
    "data/lantern/boons.yaml": "- {name: Oil Can, text: Refill the lamp., properties: {Cost: 3 pence}}\n",
    "data/lantern/rulings.yaml": "- {name: Tired people, text: The game is silent on tiredness., basis: house}\n",
    "content/lantern/index.md": """\
        # How to keep a lantern

        Take turns.

        ![[entry:epuise]]

        ![[table:conditions]]

        ![[odds:2d6]]

        ![[entry:tides/soaked]]
        """,
    "content/lantern/night.md": "# The night\n\n## Dawn\n\nThe cockerel crows. Go [back](index.md).\n",
    "data/tides/system.yaml": "name: Tides\n",
    "data/tides/conditions.yaml": "- {name: Soaked, text: You drip., aliases: [Drenched]}\n",
    "content/tides/index.md": "# Of tides\n\nThe sea comes and goes.\n",
}

SIGNS = (
    "$1 $2 #tag @home a // b {{ 7*7 }} {% raw %} a|b \"double\" 'single' <script>alert(1)</script> &amp; %%x%% ==y=="
)
NAME = f"=1+1 ../../up *A* [b] [[/r 5]] @Macro[x] {SIGNS}"
SHOWN = f"=SUM(A1) {SIGNS} [b] [[/r 5]] @Macro[x]"
TYPED = SHOWN.replace("[", "\\[").replace("&", "\\&")
"""The Markdown for SHOWN."""
LONG = " ".join(f"word{number:04}" for number in range(334))

AWKWARD = {
    "mkdocs.yml": json.dumps({"site_name": NAME}),
    "data/aux/system.yaml": json.dumps(
        {
            "name": NAME,
            "short_name": "../..",
            "credit": {"game": NAME},
            "kinds": [{"id": "spell", "name": NAME, "plural": "Spells", "cards": True}],
        }
    ),
    "data/aux/conditions.yaml": json.dumps(
        [
            {"id": "trap", "name": NAME, "text": TYPED, "group": NAME, "tags": [NAME], "properties": {NAME: SHOWN}},
            {"name": "Long", "text": LONG},
            {"name": "CON", "text": "Mind [[trap]]."},
            {"id": "dots", "name": "..", "text": "Two dots."},
            {"id": "slash", "name": "A/B", "text": "A slash."},
            {"id": "colon", "name": "a:b", "text": "A colon."},
        ]
    ),
    "data/aux/spells.yaml": json.dumps([{"name": "Spark", "text": "It stings."}]),
}
