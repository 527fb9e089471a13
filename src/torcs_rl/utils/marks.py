"""What a key's annotation can say of it, beside its range and its help."""

from enum import Enum

Mark = Enum("Mark", "ENV AUDIT RESUME TEXT RECORD")
ENV = Mark.ENV  # it shapes the env
AUDIT = Mark.AUDIT  # the audit reads it
RESUME = Mark.RESUME  # a resume may change it
TEXT = Mark.TEXT  # it is taken as typed, like every text that may be null
RECORD = Mark.RECORD  # a run notes it, and no user can give it

NO_TUNING_BELOW = "# tune leaves the numbers below this line alone."  # a line in a script
