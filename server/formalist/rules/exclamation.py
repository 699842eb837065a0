"""An exclamation mark at the end of a sentence."""

from formalist.rules.context import Context
from formalist.rules.flag import Flag


def flag_exclamations(context: Context) -> None:
    analysis = context.analysis
    for sentence, place in analysis.locate(analysis.tokens.where(lambda word: "!" in word)):
        before = sentence.written[place - 1]
        # A factorial, an operator or a name such as "Yahoo!" exclaims nothing.
        is_notation = len(before) < 2 or before.isdigit() or not sentence.is_attached(place)
        if is_notation or any(word.isalnum() for word in sentence.words[place + 1 : place + 3]):
            continue
        calm = "?" if "?" in sentence.words[place] else "."
        message = "An exclamation is out of place in formal prose; state the point calmly."
        start, end = sentence.starts[place], sentence.ends[place]
        flag = Flag("exclamation", start, end, message, (calm,), ("",), phrase="!")
        context.add(sentence, place, place + 1, flag)
