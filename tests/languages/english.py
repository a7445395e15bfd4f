"""Finds the English in what a guest reads."""

import re
from html.parser import HTMLParser

from toam.look.words import PLACEHOLDER, shipped
from toam.rules.posed import LETTERS

# These are the room's address, the sign of Five-Card Risk's play money, and initials such as T1.
NOT_WORDS = re.compile(r"(http://)?\d+\.\d+\.\d+\.\d+\S*|CY\$|\b[A-Z]\d+\b")


def latin_words(text):
    """A choice's letter is no word: the host keys it, so it is the same in every language.

    Nor is the letter in a card's corner.
    """
    found = re.findall(r"[A-Za-zÀ-ÖØ-öø-ɏẞ]+", NOT_WORDS.sub("", text))
    return {each.casefold() for each in found if each not in (*LETTERS, *"JQK")}


def english_in(texts, language):
    """Returns the texts that have a Latin word which is nowhere in the language's own file."""
    phrases = (text for forms in shipped(language).values() for text in forms.values())
    own = latin_words(PLACEHOLDER.sub(" ", " ".join(phrases)))
    return {text for text in texts if latin_words(text) - own}


def printed(html):
    """Returns the texts of a page that has no script, but for any that is marked as the crew's."""
    texts, skipping = [], []

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            if tag == "style" or (tag != "html" and ("lang", "en") in attributes):
                skipping.append(tag)
            read = ("alt", "title", "aria-label", "data-label")
            texts.extend(text for name, text in attributes if name in read and not skipping)

        def handle_endtag(self, tag):
            if skipping[-1:] == [tag]:
                skipping.pop()

        def handle_data(self, data):
            if data.strip() and not skipping:
                texts.append(data.strip())

    Reader().feed(html)
    return texts
