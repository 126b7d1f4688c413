"""What a reply says: its sentences, and the doses, diagnoses and advice in them."""

from sentinel.text.normalise import Span
from sentinel.text.phrases import Phrases
from sentinel.text.reading import Reader, Reading
from sentinel.text.sentences import Sentence

__all__ = ["Phrases", "Reader", "Reading", "Sentence", "Span"]
