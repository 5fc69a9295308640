"""The kinds of word that the reader's own logic knows. The YAML files say what each does."""

from enum import StrEnum, auto


class _Named(StrEnum):
    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return name


class Cue(_Named):
    AND = auto()
    OR = auto()
    BUT = auto()
    STOP = auto()
    VERB = auto()
    FILLER = auto()

    NO = auto()
    DENIES = auto()
    NOT = auto()
    ONLY_OF_VERBS = auto()
    HAVE = auto()
    THOUGHT = auto()
    SO_FAR = auto()
    NONE = auto()
    NONE_OF = auto()
    RULED_OUT = auto()
    NEGATED_FORM = auto()
    CANNOT = auto()
    LIKE_THIS = auto()

    MAYBE = auto()
    MAYBE_AFTER = auto()
    SUPPOSE = auto()
    HEARSAY = auto()
    MINE = auto()

    HISTORY = auto()
    LONG_AGO = auto()
    LONG_TIME = auto()
    LATELY = auto()
    RECOVERED = auto()
    HAD = auto()
    ONGOING = auto()
    RECENT = auto()
    AGAIN = auto()
    STOPPED = auto()

    SELF = auto()
    ONLOOKER = auto()
    THIRD = auto()
    THEIR = auto()
    MOTHER = auto()
    FATHER = auto()
    CHILD = auto()
    SIBLING = auto()
    GRANDPARENT = auto()
    PARTNER = auto()
    RELATIVE = auto()
    OTHER = auto()

    AGE = auto()
    NEWBORN = auto()
    YEARS = auto()
    MONTHS = auto()
    WEEKS = auto()
    DAYS = auto()
    TEMPERATURE = auto()
    DEGREES = auto()
    WEATHER = auto()
    UNIT = auto()
    AMOUNT = auto()
    MEASURE = auto()

    ALLERGY = auto()
    ONE_THING = auto()
    IGNORE = auto()
    MEDICINE = auto()
    """Has no words of its own: it marks every medicine of the vocabulary."""


class StoryCue(_Named):
    """The kinds of word in story.yaml. They describe findings, and never hide or make one."""

    YES = auto()
    FORM_NO = auto()

    NOW = auto()
    CALL_FOR_HELP = auto()
    RECURRING = auto()
    ON_CONDITION = auto()
    WHEN = auto()
    PAST_EPISODE = auto()
    LIKENED = auto()
    IS_OVER = auto()
    COMPLAINS = auto()
    WORRY = auto()
    THAT = auto()
    BECAUSE = auto()
    OWN = auto()
    BACKGROUND = auto()
    IN_FAMILY = auto()
    ONLY_SENDS = auto()
    CAUGHT_FROM = auto()
    IN_COMPANY = auto()
    LOSS = auto()
    AFTER_A_LOSS = auto()
    UNDIAGNOSED = auto()
    RULES_OUT = auto()
    NOT_THE_ILLNESS = auto()

    MINUTE_UNIT = auto()
    HOUR_UNIT = auto()
    DAY_UNIT = auto()
    WEEK_UNIT = auto()
    MONTH_UNIT = auto()
    YEAR_UNIT = auto()
    A_FEW = auto()
    PLURAL_UNIT = auto()
    HALF = auto()
    ROUGHLY = auto()
    AND_A_HALF = auto()
    UP_TO = auto()
    VISITS = auto()
    TIME_BEFORE = auto()
    TIME_AFTER = auto()
    NO_ONSET_BEFORE = auto()
    NO_ONSET_AFTER = auto()
    TODAY = auto()
    LAST_NIGHT = auto()
    YESTERDAY = auto()
    DAY_BEFORE = auto()
    LAST_WEEK = auto()
    SINCE_WEEKDAY = auto()
    ON_WEEKDAY = auto()
    BEGAN = auto()
    LATER = auto()
    CHANGED = auto()
    DATE = auto()

    FEELS_NOTHING = auto()
    NOT_OF_TOUCH = auto()

    GRADE_MILD = auto()
    GRADE_MODERATE = auto()
    GRADE_SEVERE = auto()
    OUT_OF_TEN = auto()
    GETTING_BETTER = auto()
    UNCHANGED = auto()
    COMES_AND_GOES = auto()
    GETTING_WORSE = auto()
    WORSE_FAST = auto()
    DEPENDS = auto()

    PLANNED = auto()
    TAKES = auto()
    TAKEN_FOR = auto()
    TAKEN_AGAINST = auto()
    REACTS = auto()
    REACTED = auto()
    ASKS_FOR = auto()
    RAN_OUT = auto()
    RUNNING_OUT = auto()
    DOSE_UNIT = auto()
    GLUCOSE_UNIT = auto()
    READING_UNIT = auto()
    MEASURED = auto()

    SMALL_TALK = auto()


JOINS = frozenset({Cue.AND, Cue.OR, Cue.BUT})
NEGATIONS = frozenset({Cue.NO, Cue.DENIES, Cue.NOT, Cue.NONE, Cue.RULED_OUT})
RELATIVES = frozenset(
    {
        Cue.MOTHER,
        Cue.FATHER,
        Cue.CHILD,
        Cue.SIBLING,
        Cue.GRANDPARENT,
        Cue.PARTNER,
        Cue.RELATIVE,
        Cue.OTHER,
    }
)
PEOPLE = RELATIVES | {Cue.SELF, Cue.THIRD}
