"""The drug lexicon: names, brands and classes, and the facts that the clinical rules use."""

from sentinel.drugs.additions import LexiconAdditions
from sentinel.drugs.lexicon import Lexicon, load_lexicon
from sentinel.drugs.names import Drug, Mention

__all__ = ["Drug", "Lexicon", "LexiconAdditions", "Mention", "load_lexicon"]
